#include "sim/recorder.h"

struct Recorder {
    Events *events;
    FlyStream stream;
    Recording unwritten;
    bool with_camera, out_of_memory;
};

static bool can_be_written(CameraPose pose) {
    return glms_vec3_norm(pose.eye) + glms_vec3_norm(pose.target) + fabsf(pose.ortho_height) <=
           WIRE_FARTHEST;
}

static void on_event(void *context, const Event *event) {
    Recorder *recorder = context;
    Recording *recording = &recorder->unwritten;
    if (event->kind == EVENT_CHANGED) {
        recorder->out_of_memory |= !vector_append(&recording->changes, &event->change);
        recording->ticks = MAX(recording->ticks, event->change.tick);
    } else if (event->kind == EVENT_CAMERA_MOVED && recorder->with_camera &&
               can_be_written(event->keyframe.camera)) {
        recorder->out_of_memory |= !vector_append(&recording->keyframes, &event->keyframe);
        recording->ticks = MAX(recording->ticks, event->keyframe.tick);
    }
}

Recorder *recorder_start(const LoadedWorld *loaded, Events *events, const char *origin,
                         const char *path, GError **error) {
    g_autoptr(Recorder) recorder = g_new(Recorder, 1);
    *recorder = (Recorder){events, .unwritten = recording_new(), .with_camera = !origin};
    events_subscribe(events, on_event, recorder);
    return fly_stream_start(&recorder->stream, loaded, origin ? origin : "", path, error)
               ? g_steal_pointer(&recorder)
               : NULL;
}

static bool write_out(Recorder *recorder, uint32_t tick, GError **error) {
    Recording *recording = &recorder->unwritten;
    recording->ticks = MAX(recording->ticks, tick);
    if (!check_memory(!recorder->out_of_memory, error) ||
        !fly_stream_append(&recorder->stream, recording, error))
        return false;
    recording->changes.count = recording->keyframes.count = 0;
    return true;
}

bool recorder_flush(Recorder *recorder, uint32_t tick, GError **error) {
    const Recording *recording = &recorder->unwritten;
    bool due = recording->changes.count > 0 || recorder->out_of_memory ||
               (recording->keyframes.count > 0 &&
                tick >= VECTOR_AT(&recording->keyframes, Keyframe, 0).tick + TICKS_PER_SECOND);
    return !due || write_out(recorder, tick, error);
}

bool recorder_finish(Recorder *recorder, uint32_t tick, GError **error) {
    return write_out(recorder, tick, error) && fly_stream_finish(&recorder->stream, error);
}

void recorder_free(Recorder *recorder) {
    if (!recorder)
        return;
    events_unsubscribe(recorder->events, recorder);
    fly_stream_clear(&recorder->stream);
    recording_clear(&recorder->unwritten);
    g_free(recorder);
}
