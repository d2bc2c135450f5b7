// Sets one run against a baseline, and says whether it got worse. docs/compare.md has the rules.
#pragma once

#include "report/results.h"

#include <stdio.h>

// From the mildest to the gravest.
typedef enum { RULING_FINE, RULING_UNSURE, RULING_UNLIKE, RULING_REGRESSION } Ruling;

// `threshold` is the slowdown to put up with: 0.2 for 20%. The table goes to `out`.
Ruling compare_runs(const Results *baseline, const Results *run, double threshold, FILE *out);
