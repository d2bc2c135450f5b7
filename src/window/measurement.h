// A benchmark of the open world, which runs in short slices between the window's frames.
#pragma once

#include "bench/bench.h"
#include "session/options.h"

typedef struct {
    RenderSetup setup;
    Target target;
    Bench bench;
} Measurement;

// `modes` ends with NULL, and the modes are timed for about `seconds`. Returns NULL on failure.
Measurement *measurement_start(RenderSetup setup, const Options *options, const Target *screen,
                               const Mode *const *modes, double seconds, GError **error);

// Runs the next slice. This waits for the GPU, so it must not be called inside a frame.
bool measurement_continue(Measurement *measurement, GError **error);

void measurement_free(Measurement *measurement); // accepts NULL
