// Each function adds sentences to `warnings` that say why a run's numbers may be unreliable.
#pragma once

#include "gfx/driver.h"
#include "timing/experiment.h"

// Warns about a software renderer and about a debug build.
void warn_about_machine(GPtrArray *warnings, const Driver *driver);

// Warns about too few rounds, about Ctrl-C and about drift.
void warn_about_experiment(GPtrArray *warnings, const Experiment *experiment);
