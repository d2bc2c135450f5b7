#include "sim/recorder.h"

struct Recorder {
    Events *events;
    FlyStream stream;
    Journal unwritten;
    bool with_camera, lost_some;
};

static bool can_be_written(Camera camera) {
    return glms_vec3_norm(camera.eye) + glms_vec3_norm(camera.target) + fabsf(camera.map_height) <=
           WIRE_FARTHEST;
}

static void hear(void *context, const Event *event) {
    Recorder *recorder = context;
    Journal *journal = &recorder->unwritten;
    bool edit = event->kind == EVENT_CHANGED;
    if (!edit && !(event->kind == EVENT_CAMERA_MOVED && recorder->with_camera &&
                   can_be_written(event->keyframe.camera)))
        return;
    Vector *list = edit ? &journal->changes : &journal->keyframes;
    void *entry = vector_push(list);
    recorder->lost_some |= !entry;
    if (entry)
        memcpy(entry, edit ? (const void *)&event->change : &event->keyframe, list->item_size);
    journal->ticks = MAX(journal->ticks, edit ? event->change.tick : event->keyframe.tick);
}

Recorder *recorder_start(const World *world, Events *events, const char *origin, const char *path,
                         GError **error) {
    g_autoptr(Recorder) recorder = g_new(Recorder, 1);
    *recorder = (Recorder){events, .unwritten = journal_new(), .with_camera = !origin};
    events_subscribe(events, hear, recorder);
    return fly_stream_start(&recorder->stream, world, origin ? origin : "", path, error)
               ? g_steal_pointer(&recorder)
               : NULL;
}

static bool write_out(Recorder *recorder, uint32_t tick, GError **error) {
    Journal *journal = &recorder->unwritten;
    journal->ticks = MAX(journal->ticks, tick);
    if (!had_memory(!recorder->lost_some, error) ||
        !fly_stream_append(&recorder->stream, journal, error))
        return false;
    journal->changes.count = journal->keyframes.count = 0;
    return true;
}

bool recorder_flush(Recorder *recorder, uint32_t tick, GError **error) {
    const Journal *journal = &recorder->unwritten;
    bool due = journal->changes.count > 0 || recorder->lost_some ||
               (journal->keyframes.count > 0 &&
                tick >= VECTOR_AT(&journal->keyframes, Keyframe, 0).tick + TICKS_A_SECOND);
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
    journal_clear(&recorder->unwritten);
    g_free(recorder);
}
