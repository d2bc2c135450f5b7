// Says in words what weakens a run's numbers. Each adds sentences to an array that owns them.
#pragma once

#include "gfx/driver.h"
#include "timing/experiment.h"

// A software renderer, and a build that is not made for speed.
void warn_of_machine(GPtrArray *warnings, const Driver *driver);

// Too few rounds, Ctrl-C, and drift.
void warn_of_experiment(GPtrArray *warnings, const Experiment *experiment);
