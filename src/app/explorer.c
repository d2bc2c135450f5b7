#include "app/explorer.h"

#include "app/cli.h"
#include "base/clock.h"
#include "measure/round.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const double NOTICE_MS = 7000, SHORT_BENCH_SECONDS = 4;

void explorer_notice(Explorer *explorer, const char *text) {
    g_strlcpy(explorer->notice, text, sizeof explorer->notice);
    explorer->notice_left_ms = *text ? NOTICE_MS : 0;
    if (*text)
        fprintf(stderr, "flyweight: %s\n", text);
}

void explorer_home(Explorer *explorer) {
    const World *world = explorer->session.stage.world;
    float aspect = target_aspect(&explorer->session.target);
    explorer->sim = sim_start(path_camera(&explorer->options->path, world, aspect, 0), world);
}

static Rate rate(const Explorer *explorer) {
    if (explorer->vsync)
        return RATE_VSYNC;
    for (Side side = 0; side < SIDES; side++)
        if (explorer->toggle.figures[side].frame_ms > 0 &&
            frame_is_capped(explorer->toggle.figures[side].frame_ms, explorer->empty_ms))
            return RATE_CAPPED;
    return RATE_FREE;
}

static const char *short_name(const Explorer *explorer) {
    const char *slash = strrchr(explorer->source.name, G_DIR_SEPARATOR);
    return slash ? slash + 1 : explorer->source.name;
}

static void lay_out(const Explorer *explorer, Side side, Canvas *canvas) {
    if (!explorer->hide_overlay && explorer->toggle.ready[side] && side == explorer->toggle.active)
        overlay_figures(canvas, &(Readout){.sides = explorer->toggle.figures,
                                           .active = explorer->toggle.active,
                                           .graph = explorer->log.frames,
                                           .rate = rate(explorer),
                                           .world = short_name(explorer),
                                           .renderer = explorer->session.driver.renderer,
                                           .software = explorer->session.driver.software});
    if (explorer->show_help)
        controls_help(canvas);
    char doing[64];
    float progress = 0;
    if (explorer_is_busy(explorer, doing, sizeof doing, &progress))
        overlay_notice(canvas, doing, progress);
    else if (explorer->notice_left_ms > 0)
        overlay_notice(canvas, explorer->notice, -1);
}

bool explorer_show(Explorer *explorer, Side side, FrameCost *cost, GError **error) {
    Session *session = &explorer->session;
    const Target *target = &session->target;
    double start = clock_ms();
    if (explorer->toggle.renderers[side]) {
        View view = view_of(sim_camera(&explorer->sim), session->stage.world, target->width,
                            target->height, sim_seconds(&explorer->sim));
        *cost = toggle_draw(&explorer->toggle, side, target, &view);
    } else {
        renderer_clear(target, DAYLIGHT);
    }
    float scale = overlay_scale(target->width, target->height, window_shape(session->window).scale);
    Canvas *canvas = hud_begin(explorer->hud, target, scale, error);
    if (!canvas)
        return false;
    lay_out(explorer, side, canvas);
    hud_end(explorer->hud);
    window_swap(session->window);
    pacer_end_frame(&explorer->pacer);
    explorer->drawing_ms = clock_ms() - start;
    return true;
}

// Plain digits, so that a script can read it. It waits until the figures are whole.
static void update_title(Explorer *explorer) {
    if (explorer_is_busy(explorer, NULL, 0, &(float){0}))
        return;
    const SideFigures *figures = &explorer->toggle.figures[explorer->toggle.active];
    char title[sizeof explorer->title];
    snprintf(title, sizeof title, "flyweight - %s - %" PRIu64 " draw call%s - %s", figures->mode,
             figures->draw_calls, figures->draw_calls == 1 ? "" : "s", short_name(explorer));
    if (strcmp(title, explorer->title) == 0)
        return;
    memcpy(explorer->title, title, sizeof title);
    g_autofree char *valid = g_utf8_make_valid(title, -1);
    window_set_title(explorer->session.window, valid);
}

static bool run_frame(Explorer *explorer, double *simulated_ms, GError **error) {
    Session *session = &explorer->session;
    Toggle *toggle = &explorer->toggle;
    WindowShape shape = window_shape(session->window);
    bool minimised = shape.width <= 0 || shape.height <= 0;
    Input input = window_poll(session->window, minimised);
    explorer->closing = input.closing;
    if (minimised) {
        explorer->frame_start_ms = NAN;
        return true;
    }
    session->target = (Target){.width = shape.width, .height = shape.height};
    vec3s thrust = controls_apply(explorer, &input);
    if (!explorer_load_some(explorer, error))
        return false;
    double now = clock_ms();
    sim_advance(&explorer->sim, (now - *simulated_ms) / 1000, thrust);
    *simulated_ms = now;

    FrameCost cost = {0};
    if (!explorer_show(explorer, toggle->active, &cost, error))
        return false;
    now = clock_ms();
    GraphBar frame = {(float)(now - explorer->frame_start_ms), (float)cost.submit_ms,
                      toggle->active};
    if (!isnan(frame.frame_ms)) {
        live_add(&explorer->log, frame, &toggle->figures[toggle->active]);
        explorer->notice_left_ms -= frame.frame_ms;
    }
    explorer->frame_start_ms = now;
    update_title(explorer);
    return true;
}

static bool explore(Explorer *explorer, GError **error) {
    explorer_open(explorer, explorer->options->source);
    if (!session_start(&explorer->session, explorer->options, true, error))
        return false;
    explorer->hud = hud_create(explorer->options->shader_folder, error);
    explorer->empty_ms = empty_frame_ms(explorer->session.window);
    bool ok = explorer->hud != NULL;
    for (double simulated_ms = clock_ms(); ok && !explorer->closing;)
        ok = run_frame(explorer, &simulated_ms, error);
    pacer_drain(&explorer->pacer);
    return ok && driver_check(error);
}

bool command_window(const Options *options, GError **error) {
    if (!window_can_open()) {
        g_auto(Session) session = {0};
        if (!session_open(&session, options, false, error))
            return false;
        fputs("flyweight: there is no display to open a window on, so here is a short benchmark\n",
              stderr);
        return bench_for(&session, options, SHORT_BENCH_SECONDS, error);
    }
    Explorer explorer = {.options = options,
                         .toggle = toggle_start(options->mode, options->mode_given),
                         .pacer = {.sync = options->sync}};
    bool ok = explore(&explorer, error);
    opening_free(explorer.opening);
    explorer_unload(&explorer);
    hud_destroy(explorer.hud);
    session_close(&explorer.session);
    return ok;
}
