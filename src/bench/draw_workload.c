#include "bench/draw_workload.h"
#include "world/spin.h"

static DrawAmount draw_one_triangle(G_GNUC_UNUSED void *context) {
    return DRAW_ONE_TRIANGLE;
}

static bool play(const DrawWorkload *workload, int frame, UpdateCost *update, GError **error) {
    if (!workload->animation.play)
        return true;
    if (!workload->animation.play(workload->animation.context, frame, (int)workload->cameras->count,
                                  error))
        return false;
    events_deliver(workload->renderer->events);
    return renderer_refresh(workload->renderer, false, update, error);
}

static bool reset(void *workload, GError **error) {
    return play(workload, ANIMATION_START, &(UpdateCost){0}, error);
}

static bool frame(void *context, size_t index, FrameCost *cost, GError **error) {
    const DrawWorkload *workload = context;
    UpdateCost update = {0};
    index %= workload->cameras->count;
    if (!play(workload, (int)index, &update, error))
        return false;
    const Camera *camera = &VECTOR_AT(workload->cameras, Camera, index);
    spin_props(workload->world, camera->seconds);
    calls_filter(workload->one_triangle_per_call ? draw_one_triangle : NULL, NULL);
    *cost = renderer_draw(workload->renderer, workload->target, camera);
    calls_filter(NULL, NULL);
    cost->calls.upload_bytes += update.upload_bytes;
    return true;
}

Workload draw_workload(DrawWorkload *workload) {
    return (Workload){frame, workload, reset};
}

bool cameras_along_path(Vector *cameras, const CameraPath *path, const World *world,
                        const Target *target, int frames, GError **error) {
    cameras->item_size = sizeof(Camera);
    if (!check_memory(vector_resize(cameras, frames), error))
        return false;
    // An orbit ends where it began, so its last pose is left out. Other paths reach their end.
    int steps = path_kind(path, world) == PATH_OVERVIEW ? frames : MAX(1, frames - 1);
    for (int i = 0; i < frames; i++) {
        CameraPose pose = path_pose(path, world, target_aspect(target), (float)i / (float)steps);
        VECTOR_AT(cameras, Camera, i) =
            camera_create(pose, world, target->width, target->height, (double)i / TICKS_PER_SECOND);
    }
    return true;
}
