// The part of app.h that runs a benchmark between the window's frames.
#include "window/app.h"

#include "base/clock.h"
#include "modes/modes.h"

void trial_free(Trial *trial) {
    if (!trial)
        return;
    bench_clear(&trial->bench);
    target_destroy(&trial->target);
    target_destroy(&trial->backdrop);
    g_free(trial);
}

void app_end_trial(App *app) {
    g_clear_pointer(&app->trial, trial_free);
}

bool app_start_trial(App *app, const Mode *const *modes, double seconds, GError **error) {
    app_end_trial(app);
    Trial *trial = app->trial = g_new0(Trial, 1);
    trial->setup = app->session.setup;
    trial->setup.events = NULL; // nothing changes while it runs
    trial->setup.settings.batch = 0;
    trial->setup.counts = count_objects(trial->setup.world, trial->setup.settings.threads);
    trial->bench = bench_new((BenchPlan){.setup = &trial->setup,
                                         .modes = modes,
                                         .target = &trial->target,
                                         .timing = {.sync = app->options->sync},
                                         .path = app->options->path,
                                         .seconds = seconds});
    const Target *window = &app->session.target;
    return target_create(&trial->target, window->width, window->height, error) &&
           target_create(&trial->backdrop, window->width, window->height, error) &&
           app_draw_side(app, app->toggle.active, &trial->backdrop, error);
}

void app_continue_trial(App *app) {
    static const double SLICE_MS = 150;
    Bench *bench = &app->trial->bench;
    g_autoptr(GError) trouble = NULL;
    for (double end = clock_ms() + SLICE_MS;
         !trouble && bench->phase != BENCH_DONE && clock_ms() < end;)
        bench_step(bench, &trouble);
    app_skip_timing(app);
    if (trouble) {
        app_notice(app, "%s", trouble->message);
        app_end_trial(app);
        return;
    }
    for (size_t i = 0; bench->phase == BENCH_DONE && i < bench->result.mode_count; i++) {
        const ModeResult *row = &bench->result.modes[i];
        app->last_ms[mode_rung(row->mode)] = fmax(0, frames_summary(&row->frames, frame_ms).median);
    }
}
