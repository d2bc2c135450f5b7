#include "bench/sweep.h"

#include "base/interrupt.h"
#include "bench/shader_use.h"
#include "modes/modes.h"
#include "timing/warnings.h"

// Until the sweep reaches the user's own settings, it drops only a mode that is this slow.
static const double SLOWEST_MS = 1000;

static bool has_own_world(const Sweep *sweep, const SweepPoint *point) {
    return point->setup.world != sweep->plan.setup->world;
}

static void point_free(const Sweep *sweep, SweepPoint *point) {
    if (has_own_world(sweep, point))
        world_free(point->setup.world);
    if (point->target.framebuffer != sweep->plan.target->framebuffer)
        target_destroy(&point->target);
    vector_free(&point->cameras);
    vector_free(&point->edits.changes);
    g_free(point);
}

void sweep_clear(Sweep *sweep) {
    experiment_clear(&sweep->experiment);
    g_clear_pointer(&sweep->renderers, g_ptr_array_unref);
    for (guint i = 0; sweep->points && i < sweep->points->len; i++)
        point_free(sweep, sweep->points->pdata[i]);
    g_clear_pointer(&sweep->points, g_ptr_array_unref);
    g_clear_pointer(&sweep->warnings, g_ptr_array_unref);
    g_clear_pointer(&sweep->findings, g_ptr_array_unref);
    g_clear_pointer(&sweep->advice, g_ptr_array_unref);
}

// Points share a renderer if they have the same world and the same batch size.
static Renderer *renderer_for(Sweep *sweep, const Mode *mode, const RenderSetup *setup,
                              GError **error) {
    for (guint i = 0; i < sweep->renderers->len; i++) {
        Renderer *renderer = sweep->renderers->pdata[i];
        if (renderer->mode == mode && renderer->setup.world == setup->world &&
            (mode != &mode_instanced || renderer->setup.settings.batch == setup->settings.batch))
            return renderer;
    }
    Renderer *renderer = renderer_create(mode, setup, error);
    if (renderer)
        g_ptr_array_add(sweep->renderers, renderer);
    return renderer;
}

static bool add_mode(Sweep *sweep, SweepPoint *point, size_t m, const Reference *reference,
                     GError **error) {
    const Mode *mode = sweep->modes[m];
    g_autoptr(GError) reason = NULL;
    if (!renderer_fits(mode, &point->setup, &reason)) {
        text_add_sentence(sweep->warnings, "At %.0f %s, %s.", point->value, sweep->variable->unit,
                          reason->message);
        sweep->dropped[m] = true;
        return true;
    }
    DrawWorkload *workload = &point->workloads[m];
    *workload = (DrawWorkload){point->setup.world, renderer_for(sweep, mode, &point->setup, error),
                               &point->target, &point->cameras, .animation = {0}};
    if (point->edits.world)
        workload->animation = frame_edits_animation(&point->edits);
    g_autofree char *wrong = NULL;
    FrameRecord trial[2] = {0}; // the first frame may compile shaders
    if (!workload->renderer || !picture_check_mode(reference, workload->renderer, &wrong, error) ||
        !round_run(&(TimingOptions){.sync = SYNC_FINISH}, draw_workload(workload), 2, trial, error))
        return false;
    if (wrong) {
        text_add_sentence(sweep->warnings, "%s is left out: %s.", mode->name, wrong);
        sweep->wrong[m] = sweep->dropped[m] = true;
        return true;
    }
    double ms = fmin(trial[0].frame_ms, trial[1].frame_ms);
    sweep->all_frames_ms += ms;
    point->holds_60_hz |= ms < 1.3 * FRAME_AT_60_HZ_MS;
    point->candidates[m] =
        experiment_add(&sweep->experiment, draw_workload(workload), sweep->plan.timing);
    sweep->dropped[m] =
        !sweep->variable->larger_is_faster &&
        ms > (sweep->reached_given_point ? sweep->variable->slowest_ms : SLOWEST_MS);
    return true;
}

static bool plan_cameras(const Sweep *sweep, SweepPoint *point, int frames, GError **error) {
    return cameras_along_path(&point->cameras, &sweep->plan.path, point->setup.world,
                              &point->target, frames, error);
}

static bool add_point(Sweep *sweep, SweepPoint *point, GError **error) {
    g_ptr_array_add(sweep->points, point);
    g_auto(Reference) reference = {0};
    sweep->reached_given_point |= point->is_given;
    bool ok = plan_cameras(sweep, point, 1, error);
    bool first = sweep->points->len == 1;
    if (ok && first)
        ok = shader_use_describe(point->is_given ? point->setup : *sweep->plan.setup, sweep->modes,
                                 false, sweep->warnings, error);
    // A mode may be dropped before the given point, so the first point is checked too.
    if (ok && (point->is_given || first))
        ok = picture_check_begin(&reference, &point->setup, sweep->modes, point->cameras.items,
                                 error);
    for (size_t m = 0; ok && sweep->modes[m] && !interrupt_requested(); m++)
        ok = sweep->dropped[m] || add_mode(sweep, point, m, &reference, error);
    return ok;
}

static bool any_mode_left(const Sweep *sweep) {
    bool left = false;
    for (size_t m = 0; sweep->modes[m]; m++)
        left |= !sweep->dropped[m];
    return left;
}

static bool add_points(Sweep *sweep, GError **error) {
    const BenchPlan *plan = &sweep->plan;
    bool ok = true, more = true;
    for (int index = 0; ok && more && any_mode_left(sweep) && !interrupt_requested(); index++) {
        progress_report(plan->setup->progress, "Loading each point", index / (index + 2.0));
        SweepPoint *point = g_new(SweepPoint, 1);
        *point = (SweepPoint){.value = -1, .setup = *plan->setup, .target = *plan->target};
        point->setup.progress = NULL;
        ok = sweep->variable->set_up_point(sweep, index, point, error);
        more = !(point->value < 0);
        if (ok && has_own_world(sweep, point))
            point->setup.events = NULL;
        if (ok && point->value >= 0)
            ok = add_point(sweep, point, error);
        else
            point_free(sweep, point);
    }
    return ok;
}

bool sweep_run(Sweep *sweep, GError **error) {
    const BenchPlan *plan = &sweep->plan;
    Progress *progress = plan->setup->progress;
    sweep->points = g_ptr_array_new();
    sweep->renderers = g_ptr_array_new_with_free_func((GDestroyNotify)renderer_destroy);
    sweep->warnings = g_ptr_array_new_with_free_func(g_free);
    g_auto(Calibration) calibration = {0};
    bool ok = add_points(sweep, error) && calibration_create(&calibration, error) &&
              calibration_call_costs(&calibration, progress, sweep->call_costs, error);
    if (ok && sweep->experiment.candidates) {
        ok = bench_choose_length(plan, sweep->all_frames_ms, &sweep->experiment, error);
        for (guint i = 0; ok && i < sweep->points->len; i++)
            ok = plan_cameras(sweep, sweep->points->pdata[i],
                              bench_view_count(plan, sweep->experiment.frames), error);
        ok = ok && experiment_run(&sweep->experiment, progress, "Measuring", error);
    }
    progress_end(progress);
    if (!ok || sweep->experiment.rounds_done == 0)
        return ok;
    warn_about_machine(sweep->warnings, plan->setup->driver);
    warn_about_experiment(sweep->warnings, &sweep->experiment);
    sweep_conclude(sweep);
    return true;
}
