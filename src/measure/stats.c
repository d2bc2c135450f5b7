#include "measure/stats.h"

#include <math.h>
#include <stdlib.h>

static int ascending(const void *a, const void *b) {
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

static double quantile(const double *sorted, size_t count, double fraction) {
    double rank = fraction * (double)(count - 1);
    size_t below = (size_t)rank, above = below + 1 < count ? below + 1 : below;
    return sorted[below] + (rank - (double)below) * (sorted[above] - sorted[below]);
}

Summary summarise(double *values, size_t count) {
    if (count == 0)
        return (Summary){NAN, NAN, NAN, NAN, NAN};
    qsort(values, count, sizeof *values, ascending);
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += values[i];
    return (Summary){.median = quantile(values, count, 0.5),
                     .mean = sum / (double)count,
                     .p95 = quantile(values, count, 0.95),
                     .p99 = quantile(values, count, 0.99),
                     .worst = values[count - 1]};
}
