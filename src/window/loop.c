// The window's frame, from input to swap.
#include "base/clock.h"
#include "base/files.h"
#include "base/interrupt.h"
#include "cli/cli.h"
#include "io/image.h"
#include "modes/modes.h"
#include "window/panes/panes.h"
#include "window/scenes/scenes.h"

#include <inttypes.h>
#include <stdio.h>

static const double NOTICE_MS = 7000, SHORT_BENCH_SECONDS = 4;

void app_notice(App *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
    app->notice_left_ms = *app->notice ? NOTICE_MS : 0;
    if (*app->notice)
        fprintf(stderr, "flyweight: %s\n", app->notice);
}

void app_skip_timing(App *app) {
    app->frame_start_ms = NAN;
    live_restart(&app->log);
    for (Side side = 0; side < SIDES; side++)
        live_restart(&app->split.logs[side]);
}

void app_remember_time(App *app, Side side) {
    const Renderer *renderer = app->toggle.renderers[side];
    if (renderer && app_draws_plainly(app))
        app->last_ms[mode_rung(renderer->mode)] = app->toggle.figures[side].frame_ms;
}

const char *app_world_name(const App *app) {
    const char *name = app->keeping.origin;
    const char *start = name + strlen(name);
    while (start > name && !G_IS_DIR_SEPARATOR(start[-1]))
        start--;
    return start;
}

char *app_output_path(const App *app, const char *kind, const char *extension) {
    const char *folder = app->options->out ? app->options->out : ".";
    g_autofree char *stamp = clock_stamp(),
                    *stem = g_strdup_printf("%s/flyweight-%s%s", folder, kind, stamp);
    return files_unused_name(stem, extension);
}

static void save_screenshot(App *app) {
    g_auto(Picture) picture = {0};
    g_autoptr(GError) error = NULL;
    g_autofree char *path = app_output_path(app, "", ".png");
    bool saved = target_read_colours(&app->session.target, &picture, &error) &&
                 image_write_png(path, picture.colours, picture.width, picture.height, &error);
    app_notice(app, "%s%s", saved ? "Saved " : "", saved ? path : error->message);
    app->wants_screenshot = false;
    app_skip_timing(app);
}

static Canvas *fresh_canvas(App *app, GError **error) {
    const Target *target = &app->session.target;
    return ui_renderer_begin(
        app->ui_renderer, target,
        overlay_scale(target->width, target->height, window_shape(app->session.window).scale),
        error);
}

bool app_present(App *app, GError **error) {
    Canvas *canvas = fresh_canvas(app, error);
    if (!canvas)
        return false;
    chrome_lay_out(app, canvas, NULL);
    target_bind(&app->session.target);
    ui_renderer_end(app->ui_renderer);
    if (app->wants_screenshot)
        save_screenshot(app);
    window_swap(app->session.window);
    pacer_end_frame(&app->pacer);
    return true;
}

static void reload(App *app) {
    if (sim_status(app->session.sim).unsaved || app->keeping.recorder)
        app_notice(app, "The world's file has changed. It is not reloaded over edits or a "
                        "recording; drop it here to open it.");
    else
        app_open(app, app->source, NULL);
}

bool app_live(App *app, GError **error) {
    bool waits = app->session.replay && app_is_busy(app, NULL, 0, &(float){0});
    if (!sim_advance(app->session.sim, waits ? 0 : app->elapsed_seconds, error))
        return false;
    events_deliver(app->session.setup.events); // the one point in the frame where all hear
    keeping_update(app);
    stepper_advance(app);
    app_watch_shaders(app);
    if (!app->opening && watch_poll(&app->watch, app->session.setup.world))
        reload(app);
    return app->opening || app_build_some(app, error);
}

// Plain digits, so that a script can read it. It waits until the figures are whole.
static void update_title(App *app) {
    if (app->scene == SCENE_LOADING || (app->scene == SCENE_TOUR && app->tour.staged < 0) ||
        app_is_busy(app, NULL, 0, &(float){0}))
        return;
    const SideFigures *figures = &app->toggle.figures[app->toggle.active];
    char title[sizeof app->title], scene[32] = "";
    if (app->scene == SCENE_TOUR)
        snprintf(scene, sizeof scene, " - tour %d", app->tour.staged + 1);
    else if (app->scene != SCENE_EXPLORE)
        snprintf(scene, sizeof scene, " - %s", scenes[app->scene].name);
    snprintf(title, sizeof title, "flyweight - %s - %" PRIu64 " draw call%s - %.150s%s%s",
             figures->mode, figures->draw_calls, figures->draw_calls == 1 ? "" : "s",
             app_world_name(app), sim_status(app->session.sim).unsaved ? " *" : "", scene);
    if (strcmp(title, app->title) == 0)
        return;
    memcpy(app->title, title, sizeof title);
    g_autofree char *valid = g_utf8_make_valid(title, -1);
    window_set_title(app->session.window, valid);
}

// Side by side, each mode is timed alone instead.
static void time_frame(App *app) {
    double now = clock_ms(), cpu_now = clock_cpu_ms(), frame_ms = now - app->frame_start_ms;
    Side side = app->toggle.active;
    if (!isnan(frame_ms) && app_renderer(app) && !scene_is_split(app) &&
        app_draws_whole_frames(app)) {
        live_add(&app->log, (GraphBar){(float)frame_ms, (float)app->cost.submit_ms, side},
                 &app->toggle.figures[side]);
        logbook_add(app, app_renderer(app),
                    (FrameRecord){frame_ms, app->cost.submit_ms, NAN,
                                  cpu_now - app->frame_start_cpu_ms, app->frame_start_ms,
                                  app->cost.calls, 0});
        if (app->log.streak > 1 && app->log.unsummed_ms == 0)
            app_remember_time(app, side);
    }
    app->notice_left_ms -= isnan(frame_ms) ? 0 : frame_ms;
    app->frame_start_ms = now;
    app->frame_start_cpu_ms = cpu_now;
}

static void switch_scene(App *app, SceneId next) {
    if (next == SCENE_SAME || next == app->scene)
        return;
    scenes[app->scene].leave(app);
    app->after_loading = app->scene;
    if (next == SCENE_MENU && app->scene != SCENE_LOADING)
        app->under_menu = app->scene == SCENE_BENCHMARK ? SCENE_EXPLORE : app->scene;
    app->scene = next;
    scenes[next].enter(app);
    app_skip_timing(app);
}

static bool run_frame(App *app, GError **error) {
    Session *session = &app->session;
    WindowShape shape = window_shape(session->window);
    bool minimised = shape.width <= 0 || shape.height <= 0;
    Input input = window_poll(session->window, minimised);
    if (!minimised)
        session->target = (Target){.width = shape.width, .height = shape.height};
    Canvas *canvas = fresh_canvas(app, error);
    if (!canvas)
        return false;
    chrome_lay_out(app, canvas, &input); // once for the pointer, and again to be seen
    controls_apply(app, &input);
    if (minimised || app->closing) {
        app_skip_timing(app);
        return true;
    }
    const Scene *scene = &scenes[app->scene];
    SceneId next = SCENE_SAME;
    if (!scene->update(app, &next, error))
        return false;
    double start = clock_ms();
    if (!scene->draw(app, error) || !app_present(app, error))
        return false;
    app->drawing_ms = clock_ms() - start;
    time_frame(app);
    update_title(app);
    switch_scene(app, next);
    return true;
}

static void load_bindings(App *app) {
    g_autofree char *path = bindings_path();
    g_autoptr(GPtrArray) complaints = g_ptr_array_new_with_free_func(g_free);
    bindings_load(&app->bindings, path, complaints);
    for (guint i = 0; i < complaints->len; i++)
        fprintf(stderr, "flyweight: %s\n", (const char *)complaints->pdata[i]);
    g_ptr_array_add(complaints, NULL);
    app->bindings_complaint =
        complaints->len > 1 ? g_strjoinv(". ", (char **)complaints->pdata) : NULL;
}

static bool run(App *app, GError **error) {
    const Options *options = app->options;
    WorldSource source = options->source;
    source.replay = options->replay ? &(Recording){0} : NULL;
    app->opening = opening_start(source);
    if (!session_start(&app->session, options, true, error))
        return false;
    load_bindings(app);
    app_watch_shaders(app);
    app->ui_renderer = ui_renderer_create(options->render.shader_folder, error);
    app->empty_ms = empty_frame_ms(app->session.window);
    interrupt_catch();
    bool ok = app->ui_renderer != NULL;
    for (double before = clock_ms(); ok && !app->closing && !interrupt_came();) {
        double now = clock_ms();
        app->elapsed_seconds = (now - before) / 1000;
        before = now;
        ok = run_frame(app, error);
    }
    pacer_drain(&app->pacer);
    return ok && driver_check(error);
}

static bool check_options(const Options *options, GError **error) {
    const char *record = options->record;
    if (record && (options->replay || options->tour || !files_has_extension(record, ".fly")))
        return fail(
            error, BAD_INPUT,
            "--record takes a name that ends in .fly, and does not go with --replay or --tour");
    if (record && !options->force && g_file_test(record, G_FILE_TEST_EXISTS))
        return fail(error, BAD_INPUT, "%s already exists: name another file, or add --force",
                    record);
    return !options->out || g_mkdir_with_parents(options->out, 0777) == 0 ||
           fail(error, BAD_INPUT, "cannot make the folder %s", options->out);
}

static bool do_without_window(const Options *options, GError **error) {
    g_auto(Session) session = {0};
    if (options->record || options->tour)
        return fail(error, MACHINE_LIMIT, "--%s needs a window, and there is no display",
                    options->record ? "record" : "tour");
    if (!session_open(&session, options, false, error))
        return false;
    fputs("flyweight: there is no display to open a window on, so here is a short benchmark\n",
          stderr);
    return bench_for(&session, options, SHORT_BENCH_SECONDS, error);
}

bool command_window(const Options *options, GError **error) {
    if (!check_options(options, error))
        return false;
    if (!window_can_open())
        return do_without_window(options, error);
    g_autofree App *app = g_new(App, 1);
    *app = (App){.options = options,
                 .toggle = toggle_start(options->mode, options->mode_given),
                 .scene = SCENE_LOADING,
                 .after_loading = options->tour ? SCENE_TOUR : SCENE_EXPLORE,
                 .under_menu = SCENE_EXPLORE,
                 .split = {.divider = 0.5f},
                 .tour = {.step = MAX(0, options->tour - 1)},
                 .pacer = {.sync = options->sync}};
    bool ok = run(app, error);
    app->closing = true;
    ok = keeping_end(app, ok ? error : NULL) && ok;
    g_clear_pointer(&app->opening, opening_free);
    app_unload(app);
    split_release(app);
    ui_renderer_destroy(app->ui_renderer);
    session_close(&app->session);
    shader_forget(app);
    g_free(app->shaders.error);
    g_free(app->bindings_complaint);
    return ok;
}
