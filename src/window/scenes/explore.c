// One mode fills the window, and Tab flips to the other.
#include "window/panes/panes.h"

// Other scenes may have put any mode on either side.
void explore_enter(App *app) {
    Toggle *toggle = &app->toggle;
    const Mode *shown = toggle->wanted[toggle->active];
    toggle->usual[side_of(shown)] = shown;
    for (Side side = 0; side < SIDES; side++)
        if (toggle->wanted[side] != toggle->usual[side])
            app_pick(app, side, toggle->usual[side], NULL);
    if (toggle->wanted[toggle->active] != shown && toggle->renderers[side_of(shown)])
        toggle->active = side_of(shown);
}

bool explore_update(App *app, SceneId *next, GError **error) {
    bool ok = app_live(app, error);
    *next = scene_usual_successor(app);
    return ok;
}

bool explore_draw(App *app, GError **error) {
    return app_draw_side(app, app->toggle.active, &app->session.target, error);
}

static Rate rate(const App *app) {
    if (app->vsync)
        return RATE_VSYNC;
    for (Side side = 0; side < SIDES && app_draws_plainly(app); side++)
        if (app->toggle.figures[side].frame_ms > 0 &&
            frame_is_capped(app->toggle.figures[side].frame_ms, app->empty_ms))
            return RATE_CAPPED;
    return RATE_FREE;
}

void explore_lay_out(App *app, Ui *ui, Rect *room) {
    SimStatus status = sim_status(app->session.sim);
    char doing[128];
    g_snprintf(doing, sizeof doing, "%s%s%s%s%s", app->keeping.recorder ? "recording  " : "",
               app->logbook ? "logging  " : "", status.autopilot ? "autopilot  " : "",
               app->frozen ? "frozen  " : "", status.stance ? status.stance : "");
    Readout readout = {.sides = app->toggle.figures,
                       .active = app->toggle.active,
                       .graph = app->log.frames,
                       .rate = rate(app),
                       .world = app_world_name(app),
                       .renderer = app->session.driver.renderer,
                       .doing = doing,
                       .brief = pane_crowds_the_world(app->pane, ui->canvas->width),
                       .partial = !app_draws_whole_frames(app),
                       .altered = app->debug_view != DEBUG_VIEW_NONE,
                       .software = app->session.driver.software};
    if (app->toggle.ready[app->toggle.active])
        overlay_figures(ui, &readout, room->bottom);
    room->left = OVERLAY_RIGHT + GAP;
}
