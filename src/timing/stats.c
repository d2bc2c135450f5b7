#include "timing/stats.h"

#include <glib.h>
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

static double mean(const double *values, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += values[i];
    return count > 0 ? sum / (double)count : NAN;
}

Summary summarise(double *values, size_t count) {
    if (count == 0)
        return (Summary){NAN, NAN, NAN, NAN, NAN, NAN};
    qsort(values, count, sizeof *values, ascending);
    size_t slowest = (count + 99) / 100;
    return (Summary){.median = quantile(values, count, 0.5),
                     .mean = mean(values, count),
                     .p95 = quantile(values, count, 0.95),
                     .p99 = quantile(values, count, 0.99),
                     .worst = values[count - 1],
                     .slowest_hundredth = mean(values + count - slowest, slowest)};
}

// The probability that |t| < sqrt(degrees) * tan(angle). For whole degrees it is a finite series.
static double t_within(double angle, size_t degrees) {
    double cosine = cos(angle), term = degrees % 2 ? cosine : 1, sum = 0;
    for (size_t k = degrees % 2 + 2; k <= degrees; k += 2) {
        sum += term;
        term *= cosine * cosine * (double)(k - 1) / (double)k;
    }
    return degrees % 2 ? (angle + sin(angle) * sum) / G_PI_2 : sin(angle) * sum;
}

double t_critical(size_t degrees_of_freedom) {
    double low = 0, high = G_PI_2;
    for (int halving = 0; halving < 50; halving++) {
        double middle = (low + high) / 2;
        *(t_within(middle, degrees_of_freedom) < 0.95 ? &low : &high) = middle;
    }
    return degrees_of_freedom > 0 ? sqrt((double)degrees_of_freedom) * tan(low) : NAN;
}

static double variance_of_mean(const double *values, size_t count) {
    double centre = mean(values, count), sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += (values[i] - centre) * (values[i] - centre);
    return count > 1 ? sum / (double)(count - 1) / (double)count : NAN;
}

static Interval about(double centre, double variance, size_t degrees) {
    double reach = t_critical(degrees) * sqrt(variance);
    return (Interval){centre, centre - reach, centre + reach};
}

static Interval exponential(Interval interval) {
    return (Interval){exp(interval.value), exp(interval.low), exp(interval.high)};
}

// Returns each log(a[i] / b[i]), or each log(a[i]) if `b` is NULL. The caller frees the array.
static double *logarithms(const double *a, const double *b, size_t count) {
    double *logs = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        logs[i] = log(b ? a[i] / b[i] : a[i]);
    return logs;
}

Interval mean_of(const double *values, size_t count) {
    return about(mean(values, count), variance_of_mean(values, count), MAX(count, 1) - 1);
}

Interval geometric_mean_of(const double *values, size_t count) {
    return ratio_of_pairs(values, NULL, count);
}

Interval ratio_of_pairs(const double *a, const double *b, size_t count) {
    g_autofree double *logs = logarithms(a, b, count);
    return exponential(mean_of(logs, count));
}

Interval ratio_of_runs(const double *a, size_t a_count, const double *b, size_t b_count) {
    g_autofree double *x = logarithms(a, NULL, a_count), *y = logarithms(b, NULL, b_count);
    double of_x = variance_of_mean(x, a_count), of_y = variance_of_mean(y, b_count);
    double degrees = (of_x + of_y) * (of_x + of_y) /
                     (of_x * of_x / ((double)a_count - 1) + of_y * of_y / ((double)b_count - 1));
    return exponential(about(mean(x, a_count) - mean(y, b_count), of_x + of_y,
                             degrees >= 1 ? (size_t)(degrees + 1e-9) : 1));
}

double slope_of(const double *x, const double *y, size_t count) {
    double centre = mean(x, count), rise = 0, run = 0;
    for (size_t i = 0; i < count; i++) {
        rise += (x[i] - centre) * y[i];
        run += (x[i] - centre) * (x[i] - centre);
    }
    return rise / run;
}
