// The part of app.h that draws one side of the toggle, with whatever the lesson has switched on.
#include "app/panes/panes.h"

#include "base/clock.h"
#include "gfx/program.h"

bool app_draws_plainly(const App *app) {
    return app->lens == LENS_NONE && !app->frozen && app_draws_whole_frames(app) && !app->vsync;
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
    const char *folder = app->options->shader_folder;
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
    hud_reload(app->hud, folder, &error);
    for (Side side = 0; side < SIDES; side++)
        if (app->toggle.renderers[side])
            renderer_relink(app->toggle.renderers[side], app->lens, error ? NULL : &error);
    note_shader_error(app, error);
    if (!error)
        app_notice(app, "Reloaded the shaders.");
    shader_forget(app);
    app_skip_timing(app);
}

static bool catch_up(App *app, Side side, GError **error) {
    Renderer *renderer = app->toggle.renderers[side];
    g_autoptr(GError) unlinked = NULL;
    if (renderer->lens != app->lens && !renderer_relink(renderer, app->lens, &unlinked)) {
        note_shader_error(app, unlinked);
        app->lens = renderer->lens;
    }
    Touched touched;
    if (!renderer_refresh(renderer, true, &touched, error))
        return false;
    app->cost.calls.upload_bytes = touched.upload_bytes;
    if (touched.chunks + touched.materials == 0)
        return true;
    app->toggle.figures[side].edit = (EditFigures){app->cells_changed[side],
                                                   touched.chunks,
                                                   touched.materials,
                                                   touched.objects,
                                                   touched.upload_bytes + touched.cpu_bytes,
                                                   touched.ms};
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
    app->view = view_of(status.camera, app->session.stage.world, target->width, target->height,
                        status.seconds);
    app->view.chosen_from = app->frozen ? &app->frozen_view : NULL;
    uint64_t edit_bytes = app->cost.calls.upload_bytes;
    stepper_before_draw(app, renderer);
    app->cost = toggle_draw(&app->toggle, side, target, &app->view);
    stepper_after_draw(app, renderer);
    app->cost.calls.upload_bytes += edit_bytes;
    return true;
}
