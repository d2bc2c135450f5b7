#include "measure/sweep.h"

#include "base/interrupt.h"
#include "measure/warnings.h"

// Short of the user's own point, a mode is given up on only when a frame takes this long.
static const double SLOWEST_MS = 1000;

static bool has_own_world(const Sweep *sweep, const Point *point) {
    return point->stage.world != sweep->plan.stage->world;
}

static void point_free(const Sweep *sweep, Point *point) {
    if (has_own_world(sweep, point))
        world_free(point->stage.world);
    if (point->target.framebuffer != sweep->plan.target->framebuffer)
        target_destroy(&point->target);
    vector_free(&point->views);
    vector_free(&point->churn.changes);
    g_free(point);
}

void sweep_clear(Sweep *sweep) {
    race_clear(&sweep->race);
    g_clear_pointer(&sweep->renderers, g_ptr_array_unref);
    for (guint i = 0; sweep->points && i < sweep->points->len; i++)
        point_free(sweep, sweep->points->pdata[i]);
    g_clear_pointer(&sweep->points, g_ptr_array_unref);
    g_clear_pointer(&sweep->warnings, g_ptr_array_unref);
    g_clear_pointer(&sweep->findings, g_ptr_array_unref);
    g_clear_pointer(&sweep->advice, g_ptr_array_unref);
}

// Points share a renderer unless they differ in what it was built from.
static Renderer *renderer_for(Sweep *sweep, const Mode *mode, const Stage *stage, GError **error) {
    for (guint i = 0; i < sweep->renderers->len; i++) {
        Renderer *renderer = sweep->renderers->pdata[i];
        if (renderer->mode == mode && renderer->stage.world == stage->world &&
            (mode != &mode_instanced || renderer->stage.batch == stage->batch))
            return renderer;
    }
    Renderer *renderer = renderer_create(mode, stage, error);
    if (renderer)
        g_ptr_array_add(sweep->renderers, renderer);
    return renderer;
}

static bool has_passed_home(const Sweep *sweep) {
    bool passed = false;
    for (guint i = 0; i < sweep->points->len; i++)
        passed |= sweep_point(sweep, i)->home;
    return passed;
}

static bool enter_mode(Sweep *sweep, Point *point, size_t m, const Audit *audit, GError **error) {
    const Mode *mode = sweep->modes[m];
    g_autoptr(GError) reason = NULL;
    if (!renderer_fits(mode, &point->stage, &reason)) {
        text_add_sentence(sweep->warnings, "At %.0f %s, %s.", point->value, sweep->variable->unit,
                          reason->message);
        sweep->dropped[m] = true;
        return true;
    }
    Flight *flight = &point->flights[m];
    *flight = (Flight){renderer_for(sweep, mode, &point->stage, error), &point->target,
                       &point->views, .script = {0}};
    if (point->churn.world)
        flight->script = churn_script(&point->churn);
    g_autofree char *wrong = NULL;
    FrameRecord trial[2] = {0}; // the first may compile
    if (!flight->renderer || !audit_check(audit, flight->renderer, &wrong, error) ||
        !round_run(&(Rig){.sync = SYNC_FINISH}, flight_workload(flight), 2, trial, error))
        return false;
    if (wrong) {
        text_add_sentence(sweep->warnings, "%s is left out: %s.", mode->name, wrong);
        sweep->wrong[m] = sweep->dropped[m] = true;
        return true;
    }
    double ms = fmin(trial[0].frame_ms, trial[1].frame_ms);
    sweep->all_frames_ms += ms;
    point->holds_60_hz |= ms < 1.3 * FRAME_AT_60_HZ_MS;
    point->entrants[m] = race_enter(&sweep->race, flight_workload(flight), sweep->plan.rig);
    sweep->dropped[m] = !sweep->variable->cheaper_upwards &&
                        ms > (has_passed_home(sweep) ? sweep->variable->slowest_ms : SLOWEST_MS);
    return true;
}

static bool plan_views(const Sweep *sweep, Point *point, int frames, GError **error) {
    return flight_plan(&point->views, &sweep->plan.path, point->stage.world, &point->target, frames,
                       error);
}

static bool enter_point(Sweep *sweep, Point *point, GError **error) {
    g_ptr_array_add(sweep->points, point);
    g_auto(Audit) audit = {0};
    bool ok = plan_views(sweep, point, 1, error) &&
              (!point->home ||
               audit_begin(&audit, &point->stage, sweep->modes, point->views.items, error));
    for (size_t m = 0; ok && sweep->modes[m] && !interrupt_came(); m++)
        ok = sweep->dropped[m] || enter_mode(sweep, point, m, &audit, error);
    return ok;
}

static bool any_mode_left(const Sweep *sweep) {
    bool left = false;
    for (size_t m = 0; sweep->modes[m]; m++)
        left |= !sweep->dropped[m];
    return left;
}

static bool enter_points(Sweep *sweep, GError **error) {
    const BenchPlan *plan = &sweep->plan;
    bool ok = true, more = true;
    for (int index = 0; ok && more && any_mode_left(sweep) && !interrupt_came(); index++) {
        progress_report(plan->stage->progress, "Loading each point", index / (index + 2.0));
        Point *point = g_new(Point, 1);
        *point = (Point){.value = -1, .stage = *plan->stage, .target = *plan->target};
        point->stage.progress = NULL;
        ok = sweep->variable->lay_out(sweep, index, point, error);
        more = !(point->value < 0);
        if (ok && has_own_world(sweep, point))
            point->stage.events = NULL;
        if (ok && point->value >= 0)
            ok = enter_point(sweep, point, error);
        else
            point_free(sweep, point);
    }
    return ok;
}

bool sweep_run(Sweep *sweep, GError **error) {
    const BenchPlan *plan = &sweep->plan;
    Progress *progress = plan->stage->progress;
    sweep->points = g_ptr_array_new();
    sweep->renderers = g_ptr_array_new_with_free_func((GDestroyNotify)renderer_destroy);
    sweep->warnings = g_ptr_array_new_with_free_func(g_free);
    g_auto(Gauge) gauge = {0};
    bool ok = gauge_create(&gauge, error) &&
              gauge_call_costs(&gauge, progress, sweep->call_costs, error) &&
              enter_points(sweep, error);
    if (ok && sweep->race.entrants) {
        ok = bench_choose_length(plan, sweep->all_frames_ms, &sweep->race, error);
        for (guint i = 0; ok && i < sweep->points->len; i++)
            ok = plan_views(sweep, sweep->points->pdata[i], sweep->race.frames, error);
        ok = ok && race_run(&sweep->race, progress, "Measuring", error);
    }
    progress_end(progress);
    if (!ok || sweep->race.rounds_done == 0)
        return ok;
    warn_of_machine(sweep->warnings, plan->stage->driver);
    warn_of_race(sweep->warnings, &sweep->race);
    sweep_conclude(sweep);
    return true;
}

const Vector *sweep_frames(const Sweep *sweep, size_t point, size_t mode) {
    static const Vector NONE = {0};
    const Entrant *entrant = sweep_point(sweep, point)->entrants[mode];
    return entrant && !sweep->wrong[mode] ? &entrant->frames : &NONE;
}
