#include "bench/draw_workload.h"
#include "world/spin.h"

static DrawAmount starve(G_GNUC_UNUSED void *context) {
    return DRAW_ONE_TRIANGLE;
}

static bool play(const DrawWorkload *drawing, int frame, UpdateCost *update, GError **error) {
    if (!drawing->script.play)
        return true;
    if (!drawing->script.play(drawing->script.context, frame, (int)drawing->cameras->count, error))
        return false;
    events_deliver(drawing->renderer->events);
    return renderer_refresh(drawing->renderer, false, update, error);
}

static bool reset(void *drawing, GError **error) {
    return play(drawing, SCRIPT_START, &(UpdateCost){0}, error);
}

static bool frame(void *context, size_t index, FrameCost *cost, GError **error) {
    const DrawWorkload *drawing = context;
    UpdateCost update = {0};
    index %= drawing->cameras->count;
    if (!play(drawing, (int)index, &update, error))
        return false;
    spin_props(drawing->world, VECTOR_AT(drawing->cameras, Camera, index).seconds);
    calls_filter(drawing->one_triangle_per_call ? starve : NULL, NULL);
    *cost = renderer_draw(drawing->renderer, drawing->target,
                          &VECTOR_AT(drawing->cameras, Camera, index));
    calls_filter(NULL, NULL);
    cost->calls.upload_bytes += update.upload_bytes;
    return true;
}

Workload draw_workload(DrawWorkload *drawing) {
    return (Workload){frame, drawing, reset};
}

bool cameras_along_path(Vector *cameras, const CameraPath *path, const World *world,
                        const Target *target, int frames, GError **error) {
    cameras->item_size = sizeof(Camera);
    if (!check_memory(vector_resize(cameras, frames), error))
        return false;
    // An orbit ends where it began, so it stops a step short. Other paths reach their end.
    int steps = path_kind(path, world) == PATH_OVERVIEW ? frames : MAX(1, frames - 1);
    for (int i = 0; i < frames; i++) {
        CameraPose camera = path_pose(path, world, target_aspect(target), (float)i / (float)steps);
        VECTOR_AT(cameras, Camera, i) = camera_create(camera, world, target->width, target->height,
                                                      (double)i / TICKS_PER_SECOND);
    }
    return true;
}
