#include "window/page_state_browser.h"

#include "base/page.h"
#include "report/json_values.h"
#include "window/scenes/scenes.h"

// Returns the pose as --camera takes it, or NULL if the world starts with this pose anyway.
static char *camera_text(const Snapshot *now) {
    CameraPose pose = now->sim.camera;
    if (now->sim.replaying)
        return NULL;
    CameraPath start = {.kind = now->options->path.kind};
    if (poses_equal(pose, path_pose(&start, now->world, now->view->camera.aspect, 0)))
        return start.kind == PATH_DEFAULT ? NULL : g_strdup(now->options->camera);
    return pose_text(pose);
}

// Each key is an option of the window. A null value means that the address must not have the key.
static void add_address(cJSON *address, const App *app, const Snapshot *now) {
    WorldSource source = document_source(app->document);
    int step = now->scene == SCENE_TOUR ? tour_shown_step(app->screen.scene_states[SCENE_TOUR]) : 0;
    bool generated = source_kind(&source) & WORLDS_GENERATED, free_view = now->scene != SCENE_TOUR;
    DebugView view = app->view.debug_view;
    g_autofree char *camera = generated && free_view ? camera_text(now) : NULL;
    g_autofree char *tour =
        free_view ? NULL : g_strdup_printf("%d", step > 0 ? step : MAX(1, now->options->tour));
    json_add_text(address, "world", generated ? source.name : NULL);
    json_add_text(address, "mode", free_view ? now->mode->name : NULL);
    json_add_text(address, "view", free_view && view ? debug_views[view].name : NULL);
    json_add_text(address, "camera", camera);
    json_add_text(address, "tour", tour);
    if (!free_view)
        json_add_text(address, "batch", NULL);
}

static void add_side(cJSON *sides, const Viewport *view, Side side) {
    const SideFigures *figures = &view->toggle.figures[side];
    bool timed = figures->frame_ms > 0 && !view->stepping;
    cJSON *row = cJSON_CreateObject();
    json_add_text(row, "Mode", figures->mode);
    json_add_text(row, "Shown", side == view->toggle.active ? "yes" : "no");
    json_add_text(row, "Draw calls", text_count(figures->draw_calls).text);
    json_add_text(row, "Frame", timed ? text_ms(figures->frame_ms).text : "not timed");
    json_add_text(row, "Submit", timed ? text_ms(figures->submit_ms).text : "not timed");
    json_add_text(row, "Objects", text_count(figures->objects).text);
    json_add_text(row, "Triangles", text_count(figures->triangles).text);
    json_add_text(row, "CPU bytes", text_bytes(figures->cpu_bytes).text);
    json_add_text(row, "GPU bytes", text_bytes(figures->gpu_bytes).text);
    cJSON_AddItemToArray(sides, row);
}

void page_state_send(const App *app) {
    Snapshot now = app_snapshot(app);
    if (!now.world)
        return;
    cJSON *state = cJSON_CreateObject(), *sides = cJSON_AddArrayToObject(state, "sides");
    add_address(cJSON_AddObjectToObject(state, "address"), app, &now);
    for (Side side = 0; side < SIDES; side++)
        if (app->view.toggle.figures[side].mode)
            add_side(sides, &app->view, side);
    json_add_text(state, "renderer", now.driver->renderer);
    json_add_text(state, "busy", now.busy);
    json_add_text(state, "notice", now.notice ? now.notice : "");
    json_add_text(state, "offer", now.offer);
    char *text = cJSON_PrintUnformatted(state);
    page_show_state(text);
    cJSON_free(text);
    cJSON_Delete(state);
}
