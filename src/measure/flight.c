#include "measure/flight.h"

static DrawAmount starve(G_GNUC_UNUSED void *context) {
    return DRAW_ONE_TRIANGLE;
}

static bool play(const Flight *flight, int frame, Touched *touched, GError **error) {
    if (!flight->script.play)
        return true;
    if (!flight->script.play(flight->script.context, frame, (int)flight->views->count, error))
        return false;
    events_deliver(flight->renderer->stage.events);
    return renderer_refresh(flight->renderer, false, touched, error);
}

static bool reset(void *flight, GError **error) {
    return play(flight, SCRIPT_START, &(Touched){0}, error);
}

static bool frame(void *context, size_t index, FrameCost *cost, GError **error) {
    const Flight *flight = context;
    Touched touched = {0};
    index %= flight->views->count;
    if (!play(flight, (int)index, &touched, error))
        return false;
    calls_filter(flight->starved ? starve : NULL, NULL);
    *cost = renderer_draw(flight->renderer, flight->target, &VECTOR_AT(flight->views, View, index));
    calls_filter(NULL, NULL);
    cost->calls.upload_bytes += touched.upload_bytes;
    return true;
}

Workload flight_workload(Flight *flight) {
    return (Workload){frame, flight, reset};
}

bool flight_plan(Vector *views, const CameraPath *path, const World *world, const Target *target,
                 int frames, GError **error) {
    views->item_size = sizeof(View);
    if (!had_memory(vector_resize(views, frames), error))
        return false;
    // An orbit ends where it began, so it stops a step short. Other paths reach their end.
    int steps = path_kind(path, world) == PATH_OVERVIEW ? frames : MAX(1, frames - 1);
    for (int i = 0; i < frames; i++) {
        Camera camera = path_camera(path, world, target_aspect(target), (float)i / (float)steps);
        VECTOR_AT(views, View, i) =
            view_of(camera, world, target->width, target->height, (double)i / TICKS_A_SECOND);
    }
    return true;
}
