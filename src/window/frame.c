// The part of app.h that runs one frame: input, update, draw.
#include "window/app.h"

#include "gfx/program.h"
#include "window/scenes/scenes.h"
#include "world/spin.h"

#include <inttypes.h>
#include <stdio.h>

App *app_create(const Options *options, RenderSetup setup, double (*clock)(void), GError **error) {
    const char *shaders = options->render.shader_folder;
    App *app = g_new(App, 1);
    *app = (App){.options = options,
                 .clock = {clock, .updated_ms = clock()},
                 .watch = {.shader_stamp = shaders ? program_folder_stamp(shaders) : 0},
                 .load = {.notes = g_string_new(NULL)},
                 .offers = {.files = g_ptr_array_new()},
                 .view = {toggle_new(setup, options->mode, options->mode_given),
                          .debug_view = options->debug_view, .divider = 0.5f},
                 .screen = screen_new(),
                 .nav = {options->tour ? SCENE_TOUR : SCENE_EXPLORE, .pane = PANE_NONE},
                 .target = {.width = options->width, .height = options->height},
                 .pacer = {.sync = options->sync}};
    WorldSource source = options->source;
    source.replay = options->replay ? &(Recording){0} : NULL;
    g_autofree char *path =
        g_build_filename(g_get_user_config_dir(), "flyweight", "bindings.txt", NULL);
    bindings_load(&app->bindings, path);
    g_autofree char *note =
        g_strconcat("Some keys were left as they were:", app->bindings.errors->str, NULL);
    app_open(app, source, app->bindings.errors->len > 0 ? note : "");
    app->ui_renderer = ui_renderer_create(shaders, error);
    if (app->ui_renderer)
        return app;
    app_destroy(app, NULL);
    return NULL;
}

bool app_destroy(App *app, GError **error) {
    pacer_drain(&app->pacer);
    loader_clear(&app->loader);
    GString *notes = g_string_truncate(app->load.notes, 0);
    bool ok = !app->document || app_leave_world(app, notes, error);
    if (app->document && sim_status(app->document->sim).unsaved && app->document->autosave.path)
        g_string_append(notes, " Your unsaved edits are kept, and will be offered next time.");
    app_notice(app, "%s", notes->str);
    toggle_clear(&app->view.toggle);
    viewport_reset(&app->view, 0);
    viewport_set_shader_error(&app->view, NULL);
    document_free(app->document);
    offers_clear(&app->offers);
    screen_clear(&app->screen);
    bindings_clear(&app->bindings);
    ui_renderer_destroy(app->ui_renderer);
    g_string_free(notes, true);
    g_free(app);
    return ok;
}

static void watch_shaders(App *app) {
    const char *folder = app->options->render.shader_folder;
    uint64_t stamp = folder ? program_folder_stamp(folder) : 0;
    if (stamp == app->watch.shader_stamp)
        return;
    app->watch.shader_stamp = stamp;
    g_autoptr(GError) error = NULL;
    ui_renderer_reload(app->ui_renderer, folder, &error);
    for (Side side = 0; side < SIDES; side++)
        if (app->view.toggle.renderers[side])
            renderer_relink(app->view.toggle.renderers[side], app->view.debug_view,
                            error ? NULL : &error);
    viewport_set_shader_error(&app->view, error);
    app_notice(app, "%s", error ? "" : "Reloaded the shaders.");
    viewport_skip_timing(&app->view);
}

static bool update_world(App *app, GError **error) {
    static const double WATCH_EVERY_MS = 250;
    Document *document = app->document;
    Snapshot now = app_snapshot(app);
    bool paused = now.measuring || (now.sim.replaying && *now.busy);
    if (!sim_advance(document->sim, paused ? 0 : app->clock.elapsed_seconds, error))
        return false;
    g_autoptr(GError) unwritten = NULL;
    if (!document_update(document, app->clock.updated_ms, &unwritten)) // this delivers the events
        app_notice(app, "%s", unwritten->message);
    SimStatus status = sim_status(document->sim);
    spin_props(document->loaded->world, status.seconds);
    app->view.cell_edits = document->cell_edits;
    app->view.camera = camera_create(
        status.replaying && app->options->camera ? snapshot_home(&now) : status.camera,
        document->loaded->world, app->target.width, app->target.height, status.seconds);
    if (!*now.busy) // the progress bar hides the notice
        app_age_notice(app, fmin(app->clock.elapsed_seconds, 1));
    if (now.measuring || app->loader.loading)
        return true;

    if (app->clock.updated_ms >= app->watch.next_ms) {
        app->watch.next_ms = app->clock.updated_ms + WATCH_EVERY_MS;
        watch_shaders(app);
        app_watch_world(app);
    }
    g_autoptr(GError) unbuilt = NULL;
    if (viewport_build(&app->view, &unbuilt))
        return true;
    if (!viewport_renderer(&app->view))
        return fail(error, error_status(unbuilt), "%s", unbuilt->message);
    app_notice(app, "%s", unbuilt->message);
    return true;
}

static bool update(App *app, InputQueue *queue, Canvas *canvas, bool minimised, GError **error) {
    double now_ms = app->clock.now_ms();
    app->clock.elapsed_seconds = minimised ? 0 : (now_ms - app->clock.updated_ms) / 1000;
    app->clock.updated_ms = now_ms;
    Input input = input_take(queue);
    g_autoptr(GArray) commands = commands_new();
    Snapshot now = app_snapshot(app);
    screen_lay_out(&app->screen, &now, canvas, &input, commands);
    app_execute(app, commands);
    g_strfreev(input.dropped);
    if (app->closing || !app_finish_loading(app, error))
        return app->closing;
    if (app->document)
        app_update_scene(app, commands);
    return !app->document || update_world(app, error);
}

// The title has plain digits, so that a script can read it. It changes only when they are final.
static void update_title(App *app, const Snapshot *now) {
    int step = tour_shown_step(app->screen.scene_states[SCENE_TOUR]);
    if (!app->nav.scene_entered || *now->busy || (app->nav.scene == SCENE_TOUR && step == 0))
        return;
    char scene[32] = "";
    if (app->nav.scene == SCENE_TOUR)
        snprintf(scene, sizeof scene, " - tour %d", step);
    else if (app->nav.scene != SCENE_EXPLORE)
        snprintf(scene, sizeof scene, " - %s", scenes[app->nav.scene]->name);
    uint64_t calls = app->view.toggle.figures[app->view.toggle.active].draw_calls;
    snprintf(app->title, sizeof app->title, "flyweight - %s - %" PRIu64 " draw call%s - %.150s%s%s",
             now->mode->name, calls, calls == 1 ? "" : "s", now->world_name,
             now->sim.unsaved ? " *" : "", scene);
}

static void draw_overlay(App *app) {
    Snapshot now = app_snapshot(app);
    Canvas *canvas = &app->ui_renderer->canvas;
    canvas_begin(canvas, canvas->font, app->target.width, app->target.height);
    screen_lay_out(&app->screen, &now, canvas, NULL, NULL);
    target_bind(&app->target);
    ui_renderer_end(app->ui_renderer);
    update_title(app, &now);
    g_autoptr(GError) error = NULL;
    if (!app->wants_screenshot)
        return;
    if (!app_save_screenshot(app, &error))
        app_notice(app, "%s", error->message);
    viewport_skip_timing(&app->view);
    app->wants_screenshot = false;
}

static void log_pass(App *app, Pass pass) {
    g_autoptr(GError) error = NULL;
    if (!app->log || !pass.timed ||
        frame_log_add(app->log, app->view.toggle.renderers[pass.side], pass.record,
                      !viewport_is_plain(&app->view)))
        return;
    viewport_skip_timing(&app->view);
    if (!app_write_log(app, &error)) // the log is full
        app_notice(app, "%s", error->message);
}

bool app_frame(App *app, InputQueue *input, Target target, float scale, bool *shown,
               GError **error) {
    Viewport *view = &app->view;
    *shown = false;
    if (!pacer_poll(&app->pacer))
        return true;
    log_pass(app, viewport_next_pass(view, app->clock.now_ms()));
    if (view->sides_drawn == 0) {
        bool minimised = target.width <= 0 || target.height <= 0;
        app->target = minimised ? app->target : target;
        Canvas *canvas =
            ui_renderer_begin(app->ui_renderer, &app->target,
                              overlay_scale(app->target.width, app->target.height, scale), error);
        if (!canvas || !update(app, input, canvas, minimised, error))
            return false;
        if (minimised || app->closing) {
            viewport_skip_timing(view);
            return true;
        }
    }
    bool measuring = app_running_measurement(app) != NULL;
    if (!viewport_draw(view, &app->target, measuring || app->loader.loading, measuring,
                       app->clock.now_ms(), error))
        return false;
    *shown = view->pass.shows;
    if (*shown)
        draw_overlay(app);
    pacer_submit(&app->pacer, view->pass.finishes);
    return true;
}

void app_wait(App *app) {
    pacer_wait(&app->pacer);
    Measurement **running = app_running_measurement(app);
    g_autoptr(GError) error = NULL;
    if (app->loader.loading && !app->loader.done) {
        g_usleep(G_USEC_PER_SEC / 60); // leaves the processor to the loader
    } else if (running && !measurement_continue(*running, &error)) {
        app_notice(app, "%s", error->message);
        g_clear_pointer(running, measurement_free);
    }
}
