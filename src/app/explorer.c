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
    explorer->notice_until_ms = *text ? clock_ms() + NOTICE_MS : 0;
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
        if (explorer->toggle.renderers[side] &&
            frame_is_capped(explorer->toggle.figures[side].frame_ms, explorer->empty_ms))
            return RATE_CAPPED;
    return RATE_FREE;
}

static const char *short_name(const Explorer *explorer) {
    const char *slash = strrchr(explorer->world_name, G_DIR_SEPARATOR);
    return slash ? slash + 1 : explorer->world_name;
}

static void lay_out(const Explorer *explorer, Canvas *canvas) {
    if (!explorer->hide_overlay)
        overlay_figures(canvas, &(Readout){.sides = explorer->toggle.figures,
                                           .active = explorer->toggle.active,
                                           .graph = explorer->log.frames,
                                           .rate = rate(explorer),
                                           .world = short_name(explorer),
                                           .renderer = explorer->session.driver.renderer,
                                           .software = explorer->session.driver.software});
    if (explorer->show_help)
        controls_help(canvas);
    if (clock_ms() < explorer->notice_until_ms)
        overlay_notice(canvas, explorer->notice);
}

bool explorer_show(Explorer *explorer, Side side, const char *busy, FrameCost *cost,
                   GError **error) {
    Session *session = &explorer->session;
    const Target *target = &session->target;
    if (explorer->toggle.renderers[side]) {
        View view = view_of(sim_camera(&explorer->sim), session->stage.world, target_aspect(target),
                            sim_seconds(&explorer->sim));
        *cost = toggle_draw(&explorer->toggle, side, target, &view);
    } else {
        renderer_clear(target);
    }
    float scale = overlay_scale(target->width, target->height, window_shape(session->window).scale);
    Canvas *canvas = hud_begin(explorer->hud, target, scale, error);
    if (!canvas)
        return false;
    if (busy)
        overlay_notice(canvas, busy);
    else
        lay_out(explorer, canvas);
    hud_end(explorer->hud);
    window_swap(session->window);
    pacer_end_frame(&explorer->pacer);
    return true;
}

// Plain digits, so that a script can read it.
static void update_title(Explorer *explorer) {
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
    double now = clock_ms();
    sim_advance(&explorer->sim, (now - *simulated_ms) / 1000, thrust);
    *simulated_ms = now;

    FrameCost cost = {0};
    if (!explorer_show(explorer, toggle->active, NULL, &cost, error))
        return false;
    now = clock_ms();
    GraphBar frame = {(float)(now - explorer->frame_start_ms), (float)cost.submit_ms,
                      toggle->active};
    if (!isnan(frame.frame_ms))
        live_add(&explorer->log, frame, &toggle->figures[toggle->active]);
    explorer->frame_start_ms = now;
    update_title(explorer);
    return true;
}

static bool explore(Explorer *explorer, GError **error) {
    if (!session_open(&explorer->session, explorer->options, true, error))
        return false;
    explorer->hud = hud_create(explorer->options->shader_folder, error);
    explorer->empty_ms = empty_frame_ms(explorer->session.window);
    bool ok = explorer->hud && explorer_load(explorer, error);
    for (double simulated_ms = clock_ms(); ok && !explorer->closing;)
        ok = run_frame(explorer, &simulated_ms, error);
    pacer_drain(&explorer->pacer);
    return ok && driver_check(error);
}

bool command_window(const Options *options, GError **error) {
    if (!window_can_open()) {
        // Bad input still gets its one line, and nothing else.
        g_autoptr(World) world = source_open(&options->source, error);
        if (!world)
            return false;
        g_clear_pointer(&world, world_free);
        fputs("flyweight: there is no display to open a window on, so here is a short benchmark\n",
              stderr);
        return bench_for(options, SHORT_BENCH_SECONDS, error);
    }
    Explorer explorer = {.options = options,
                         .world_name = g_strdup(options->source.name),
                         .toggle = toggle_start(options->mode),
                         .pacer = {.sync = options->sync}};
    bool ok = explore(&explorer, error);
    toggle_clear(&explorer.toggle);
    hud_destroy(explorer.hud);
    session_close(&explorer.session);
    g_free(explorer.world_name);
    return ok;
}
