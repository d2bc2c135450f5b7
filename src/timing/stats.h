// Statistics of times. Frame rates are never averaged, because their mean is misleading.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Every field is NAN if there are no values.
typedef struct {
    double median, mean, p95, p99, worst;
    double slowest_hundredth; // the mean of the largest 1% of the values, and of at least one
} Summary;

// Sorts `values`. Percentiles are interpolated between the two nearest ranks.
Summary summarise(double *values, size_t count);

// An estimate and its 95% confidence interval. With only one value, the bounds are NAN.
typedef struct {
    double value, low, high;
} Interval;

// The value of Student's t that leaves 2.5% in each tail.
double t_critical(size_t degrees_of_freedom);

// The values must be independent. Rounds are independent, but the frames of one round are not.
Interval mean_of(const double *values, size_t count);
Interval geometric_mean_of(const double *values, size_t count);

// The ratio a / b, where a[i] and b[i] were measured together. A slowdown of both has no effect.
Interval ratio_of_pairs(const double *a, const double *b, size_t count);

// The ratio a / b for separate runs. This is Welch's interval, applied to logarithms.
Interval ratio_of_runs(const double *a, size_t a_count, const double *b, size_t b_count);

static inline bool ratio_shows_difference(Interval ratio) {
    return ratio.low > 1 || ratio.high < 1;
}

static inline Interval ratio_inverse(Interval ratio) {
    return (Interval){1 / ratio.value, 1 / ratio.high, 1 / ratio.low};
}

// The slope of the least-squares line.
double slope_of(const double *x, const double *y, size_t count);
