// The part of app.h that draws one side of the toggle, with whatever the lesson has switched on.
#include "window/panes/panes.h"

#include "base/clock.h"
#include "gfx/program.h"
#include "world/spin.h"

bool app_draws_plainly(const App *app) {
    return app->debug_view == DEBUG_VIEW_NONE && !app->frozen && app_draws_whole_frames(app) &&
           !app->vsync;
}

static void note_shader_error(App *app, const GError *error) {
    g_free(app->shaders.error);
    app->shaders.error = error ? g_strdup(error->message) : NULL;
    app->notice_left_ms = 0;
    if (error)
        fprintf(stderr, "flyweight: %s\n", error->message);
}

void app_watch_shaders(App *app) {
    static const double EVERY_MS = 200;
    const char *folder = app->options->render.shader_folder;
    Shaders *shaders = &app->shaders;
    if (!folder || clock_ms() < shaders->next_look_ms)
        return;
    bool first = shaders->next_look_ms == 0;
    shaders->next_look_ms = clock_ms() + EVERY_MS;
    uint64_t before = shaders->stamp;
    shaders->stamp = program_folder_stamp(folder);
    if (first || shaders->stamp == before)
        return;
    g_autoptr(GError) error = NULL;
    ui_renderer_reload(app->ui_renderer, folder, &error);
    for (Side side = 0; side < SIDES; side++)
        if (app->toggle.renderers[side])
            renderer_relink(app->toggle.renderers[side], app->debug_view, error ? NULL : &error);
    note_shader_error(app, error);
    if (!error)
        app_notice(app, "Reloaded the shaders.");
    shader_forget(app);
    app_skip_timing(app);
}

static bool catch_up(App *app, Side side, GError **error) {
    Renderer *renderer = app->toggle.renderers[side];
    g_autoptr(GError) unlinked = NULL;
    if (renderer->debug_view != app->debug_view &&
        !renderer_relink(renderer, app->debug_view, &unlinked)) {
        note_shader_error(app, unlinked);
        app->debug_view = renderer->debug_view;
    }
    UpdateCost update;
    if (!renderer_refresh(renderer, true, &update, error))
        return false;
    app->cost.calls.upload_bytes = update.upload_bytes;
    if (update.chunks + update.materials == 0)
        return true;
    app->toggle.figures[side].edit = (EditFigures){app->cells_changed[side],
                                                   update.chunks,
                                                   update.materials,
                                                   update.objects,
                                                   update.upload_bytes + update.cpu_bytes,
                                                   update.ms};
    app->cells_changed[side] = 0;
    return true;
}

bool app_draw_side(App *app, Side side, const Target *target, GError **error) {
    Renderer *renderer = app->toggle.renderers[side];
    app->cost = (FrameCost){0};
    if (!renderer) {
        renderer_clear(target, DAYLIGHT);
        return true;
    }
    if (!catch_up(app, side, error))
        return false;
    SimStatus status = sim_status(app->session.sim);
    app->camera = camera_create(status.camera, app->session.setup.world, target->width,
                                target->height, status.seconds);
    app->camera.culling_camera = app->frozen ? &app->frozen_camera : NULL;
    uint64_t edit_bytes = app->cost.calls.upload_bytes;
    spin_props(app->session.setup.world, status.seconds);
    stepper_before_draw(app, renderer);
    app->cost = toggle_draw(&app->toggle, side, target, &app->camera);
    stepper_after_draw(app, renderer);
    app->cost.calls.upload_bytes += edit_bytes;
    return true;
}
