#include "window/viewport.h"

#include "base/clock.h"
#include "gfx/trace.h"
#include "modes/modes.h"

#include <stdio.h>

void viewport_skip_timing(Viewport *view) {
    view->disturbed = true;
    view->warm_up.frames = 0;
    frame_history_restart(&view->history);
    for (Side side = 0; side < SIDES; side++)
        frame_history_restart(&view->split_histories[side]);
}

void viewport_set_shader_error(Viewport *view, const GError *error) {
    g_free(view->shader_error);
    view->shader_error = error ? g_strdup(error->message) : NULL;
    if (error)
        fprintf(stderr, "flyweight: %s\n", error->message);
}

static void destroy_targets(Viewport *view) {
    for (Side side = 0; side < SIDES; side++)
        target_destroy(&view->targets[side]);
}

void viewport_reset(Viewport *view, size_t cell_edits) {
    view->frozen = false;
    view->cell_edits = cell_edits;
    memset(view->mode_ms, 0, sizeof view->mode_ms);
    for (Side side = 0; side < SIDES; side++)
        view->last_drawn[side] = (ViewKey){.cell_edits = cell_edits};
    destroy_targets(view);
    viewport_skip_timing(view);
}

bool viewport_build(Viewport *view, GError **error) {
    // On a large world, the extra frames of a warm-up would stop the window for seconds.
    enum { MOST_TO_WARM_UP = 250000 };
    static const double MIN_MS = 40, MIN_IF_SLOW_MS = 400;
    Toggle *toggle = &view->toggle;
    Side side = toggle_unready_side(toggle);
    if (side == SIDES || toggle->renderers[side]->loaded)
        return true;
    viewport_skip_timing(view);
    // When a half-built world is slow to draw, building gets more of the time.
    bool slow = side == toggle->active && view->drawing_ms > 2 * MIN_MS;
    double ms = MAX(slow ? MIN_IF_SLOW_MS : MIN_MS, (slow ? 6 : 2) * view->drawing_ms);
    if (!renderer_load_some(toggle->renderers[side], ms, error)) {
        toggle_unload(toggle, side);
        toggle->active = !side;
        return false;
    }
    toggle->ready[side] =
        toggle->renderers[side]->loaded && setup_object_count(&toggle->setup) > MOST_TO_WARM_UP;
    return true;
}

static void remember_time(Viewport *view, Side side) {
    if (viewport_is_plain(view))
        view->mode_ms[mode_rung(view->toggle.renderers[side]->mode)] =
            view->toggle.figures[side].frame_ms;
}

static void end_warm_up_pass(Viewport *view, Pass pass, double now_ms) {
    int timed_frames = view->warm_up.frames - 1;
    view->warm_up.submit_ms = timed_frames ? view->warm_up.submit_ms + pass.record.submit_ms : 0;
    if (timed_frames == 0)
        view->warm_up.start_ms = now_ms;
    if (timed_frames > 0 && pass.finishes) {
        SideFigures *figures = &view->toggle.figures[pass.side];
        figures->frame_ms = (now_ms - view->warm_up.start_ms) / timed_frames;
        figures->submit_ms = view->warm_up.submit_ms / timed_frames;
        remember_time(view, pass.side);
    }
    if (view->stepping || (timed_frames > 0 && pass.finishes)) {
        view->toggle.ready[pass.side] = true;
        viewport_skip_timing(view);
    }
}

Pass viewport_next_pass(Viewport *view, double now_ms) {
    Pass pass = view->pass;
    double cpu_ms = clock_cpu_ms();
    pass.record.frame_ms = now_ms - pass.record.start_ms;
    pass.record.cpu_ms = cpu_ms - pass.record.cpu_ms;
    pass.timed &= !view->disturbed && !view->stepping;
    if (pass.shows)
        view->drawing_ms = now_ms - view->draw_start_ms;
    if (view->warm_up.frames > 0)
        end_warm_up_pass(view, pass, now_ms);
    FrameHistory *history = pass.shows ? &view->history : &view->split_histories[pass.side];
    GraphBar bar = {(float)pass.record.frame_ms, (float)pass.record.submit_ms, pass.side};
    if (pass.timed && frame_history_add(history, bar, &view->toggle.figures[pass.side]) &&
        history->comparable > 1)
        remember_time(view, pass.side);
    view->disturbed &= view->sides_drawn > 0;
    view->pass = (Pass){.record = {.start_ms = now_ms, .cpu_ms = cpu_ms, .gpu_ms = NAN}};
    return pass;
}

static bool keys_equal(ViewKey a, ViewKey b) {
    return poses_equal(a.pose, b.pose) && a.width == b.width && a.height == b.height &&
           a.max_calls == b.max_calls && a.debug_view == b.debug_view && a.frozen == b.frozen &&
           a.cell_edits == b.cell_edits;
}

static bool draw_side(Viewport *view, Side side, const Target *target, GError **error) {
    Renderer *renderer = view->toggle.renderers[side];
    SideFigures *figures = view->toggle.figures;
    view->pass.side = side;
    if (!renderer) {
        target_clear(target, DAYLIGHT);
        return true;
    }
    g_autoptr(GError) unlinked = NULL;
    if (renderer->debug_view != view->debug_view &&
        !renderer_relink(renderer, view->debug_view, &unlinked)) {
        viewport_set_shader_error(view, unlinked);
        view->debug_view = renderer->debug_view;
    }
    UpdateCost update;
    if (!renderer_refresh(renderer, true, &update, error))
        return false;
    figures[side].cells_waiting += view->cell_edits - view->last_drawn[side].cell_edits;
    if (update.chunks + update.materials > 0) {
        figures[side].edit = (EditFigures){figures[side].cells_waiting,
                                           update.chunks,
                                           update.materials,
                                           update.objects,
                                           update.upload_bytes + update.cpu_bytes,
                                           update.ms};
        figures[side].cells_waiting = 0;
    }

    bool captures = view->stepping && side == view->toggle.active;
    renderer->max_calls = view->stepping ? (uint64_t)view->max_calls : UINT64_MAX;
    if (captures)
        call_capture_start(&view->calls, MIN(renderer->max_calls, figures[side].draw_calls));
    view->camera.culling_camera = view->frozen ? &view->frozen_camera : NULL;
    FrameCost cost = toggle_draw(&view->toggle, side, target, &view->camera);
    if (captures)
        trace_stop();
    view->pass.record.submit_ms = cost.submit_ms;
    view->pass.record.calls = cost.calls;
    view->pass.record.calls.upload_bytes += update.upload_bytes;

    view->last_drawn[side] =
        (ViewKey){view->camera.pose, target->width, target->height,  view->max_calls,
                  view->debug_view,  view->frozen,  view->cell_edits};
    figures[side].stale = false;
    figures[!side].stale = !keys_equal(view->last_drawn[side], view->last_drawn[!side]);
    return true;
}

static bool same_size(const Target *a, const Target *b) {
    return a->width == b->width && a->height == b->height;
}

static bool draw_off_screen(Viewport *view, Side side, const Target *screen, GError **error) {
    Target *target = &view->targets[side];
    if (same_size(target, screen))
        return draw_side(view, side, target, error);
    target_destroy(target);
    viewport_skip_timing(view);
    return target_create(target, screen->width, screen->height, error) &&
           draw_side(view, side, target, error);
}

// A driver finishes compiling shaders during a mode's first frame. That slow frame is drawn here,
// before the user presses Tab. The next few frames are timed, so both sides start with times.
static bool draw_warm_up(Viewport *view, Side side, const Target *screen, double now_ms,
                         GError **error) {
    enum { MAX_TIMED_FRAMES = 3, ENOUGH_MS = 150 };
    // The other side is shown only if the user cannot tell the difference.
    view->pass.shows = !view->split && (side == view->toggle.active || viewport_is_plain(view));
    if (!(view->pass.shows ? draw_side : draw_off_screen)(view, side, screen, error))
        return false;
    int frame = view->warm_up.frames++;
    view->pass.finishes = frame == 0 || frame == MAX_TIMED_FRAMES ||
                          now_ms + view->pass.record.submit_ms > view->warm_up.start_ms + ENOUGH_MS;
    return true;
}

// Each side draws the whole picture, and is timed from an idle GPU to an idle GPU. The active side
// is drawn last, so that the capture holds its calls.
static bool draw_split(Viewport *view, const Target *screen, double now_ms, GError **error) {
    view->pass.finishes = true;
    if (view->sides_drawn < SIDES) {
        Side side = view->sides_drawn++ == 0 ? !view->toggle.active : view->toggle.active;
        view->pass.timed = view->toggle.ready[side];
        view->pass.record.start_ms = now_ms;
        view->pass.record.cpu_ms = clock_cpu_ms();
        return draw_off_screen(view, side, screen, error);
    }
    int cut = (int)(view->divider * (float)screen->width);
    target_copy_columns(screen, &view->targets[SIDE_MANY], 0, cut);
    target_copy_columns(screen, &view->targets[SIDE_ONE], cut, screen->width);
    view->sides_drawn = 0;
    view->pass.shows = true;
    return true;
}

bool viewport_draw(Viewport *view, const Target *screen, bool paused, bool still, double now_ms,
                   GError **error) {
    Side active = view->toggle.active, unready = toggle_unready_side(&view->toggle);
    if (view->sides_drawn > 0)
        return draw_split(view, screen, now_ms, error);
    view->draw_start_ms = now_ms;
    if (paused)
        viewport_skip_timing(view);
    else if (unready != SIDES && view->toggle.renderers[unready]->loaded)
        return draw_warm_up(view, unready, screen, now_ms, error);
    if (view->split && !still)
        return draw_split(view, screen, now_ms, error);
    view->pass.shows = true;
    if (!still) {
        destroy_targets(view);
        view->pass.timed = view->toggle.ready[active];
        return draw_side(view, active, screen, error);
    }
    if (!same_size(&view->targets[active], screen) && !draw_off_screen(view, active, screen, error))
        return false;
    target_copy_columns(screen, &view->targets[active], 0, screen->width);
    return true;
}
