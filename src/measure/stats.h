// Summaries of times. They are always of times, never of frame rates, whose mean misleads.
#pragma once

#include <stddef.h>

// All NAN for no values.
typedef struct {
    double median, mean, p95, p99, worst;
} Summary;

// Sorts `values`. Percentiles are interpolated between the two nearest ranks.
Summary summarise(double *values, size_t count);
