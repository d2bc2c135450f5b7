// The usual scene. One mode fills the window, and Tab flips to the other mode.
#include "window/panes/panes.h"
#include "window/scenes/scenes.h"

// Other scenes may have put any mode on either side.
static void enter(G_GNUC_UNUSED void *state, G_GNUC_UNUSED const Snapshot *now, Commands *out) {
    commands_add(out, CMD_SORT_MODES, 0);
}

static Rate rate(const Viewport *view) {
    if (view->vsync)
        return RATE_VSYNC;
    for (Side side = 0; side < SIDES && viewport_is_plain(view); side++)
        if (view->toggle.figures[side].frame_ms > 0 &&
            frame_is_capped(view->toggle.figures[side].frame_ms, view->empty_ms))
            return RATE_CAPPED;
    return RATE_FREE;
}

static void lay_out(G_GNUC_UNUSED void *state, const Snapshot *now, Ui *ui,
                    G_GNUC_UNUSED Commands *out) {
    const Viewport *view = now->view;
    bool narrow = overlay_is_narrow(now->width, now->height);
    char activities[128];
    g_snprintf(activities, sizeof activities, "%s%s%s%s%s", now->recording ? "recording  " : "",
               now->logging ? "logging  " : "", now->sim.autopilot ? "autopilot  " : "",
               view->frozen ? "frozen  " : "", now->sim.stance ? now->sim.stance : "");
    Readout readout = {.sides = view->toggle.figures,
                       .active = view->toggle.active,
                       .graph = view->history.frames,
                       .rate = rate(view),
                       .world = now->world_name,
                       .renderer = now->driver->renderer,
                       .activities = activities,
                       .brief = narrow || pane_crowds_the_world(now->pane, now->width),
                       .partial = view->stepping,
                       .altered = view->debug_view != DEBUG_VIEW_NONE,
                       .software = now->driver->software};
    if (view->toggle.ready[view->toggle.active])
        overlay_figures(ui, &readout);
    if (narrow) // a pane may cover only the lower part of the world
        ui->room.top = fmaxf(BRIEF_BOTTOM + GAP, fminf(now->height / 2, ui->room.bottom - 160));
    else
        ui->room.left = OVERLAY_RIGHT + GAP;
}

const Component explore_scene = {"explore", .enter = enter, .lay_out = lay_out};
