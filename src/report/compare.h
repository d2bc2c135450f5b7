// Compares one run with a baseline, and says whether it got worse. docs/compare.md has the rules.
#pragma once

#include "report/results.h"

// A more serious outcome has a higher value.
typedef enum { OUTCOME_OK, OUTCOME_UNSURE, OUTCOME_DIFFERENT, OUTCOME_REGRESSION } Outcome;

// Prints a table of the modes. `threshold` is the slowdown that is accepted: 0.2 means 20%.
Outcome compare_runs(const Results *baseline, const Results *run, double threshold);
