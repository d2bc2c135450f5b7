#include "window/measurement.h"

#include "base/clock.h"

Measurement *measurement_start(RenderSetup setup, const Options *options, const Target *screen,
                               const Mode *const *modes, double seconds, GError **error) {
    Measurement *measurement = g_new0(Measurement, 1);
    measurement->setup = setup;
    measurement->setup.events = NULL; // the world does not change during a measurement
    measurement->setup.settings.batch = 0;
    measurement->bench = bench_new((BenchPlan){.setup = &measurement->setup,
                                               .modes = modes,
                                               .target = &measurement->target,
                                               .timing = {.sync = options->sync},
                                               .path = options->path,
                                               .seconds = seconds});
    if (!target_create(&measurement->target, screen->width, screen->height, error))
        g_clear_pointer(&measurement, measurement_free);
    return measurement;
}

bool measurement_continue(Measurement *measurement, GError **error) {
    static const double SLICE_MS = 150;
    Bench *bench = &measurement->bench;
    for (double end = clock_ms() + SLICE_MS; bench->phase != BENCH_DONE && clock_ms() < end;)
        if (!bench_step(bench, error))
            return false;
    return true;
}

void measurement_free(Measurement *measurement) {
    if (!measurement)
        return;
    bench_clear(&measurement->bench);
    target_destroy(&measurement->target);
    g_free(measurement);
}
