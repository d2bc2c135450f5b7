// The expected values are from SciPy 1.10 (stats.t.ppf, t.interval, linregress).
#include "base/hash.h"
#include "timing/stats.h"

#include <glib.h>
#include <math.h>

static const double A[] = {10.2, 11.9, 9.8, 14.1, 10.7, 10.0},
                    B[] = {8.1, 9.0, 8.4, 10.2, 8.3, 8.8};

static void assert_interval(Interval got, double value, double low, double high) {
    g_assert_cmpfloat_with_epsilon(got.value, value, 1e-6);
    g_assert_cmpfloat_with_epsilon(got.low, low, 1e-6);
    g_assert_cmpfloat_with_epsilon(got.high, high, 1e-6);
}

static void test_against_scipy(void) {
    static const double critical[][2] = {{1, 12.7062047},  {2, 4.3026527}, {3, 3.1824463},
                                         {4, 2.7764451},   {9, 2.2621572}, {30, 2.0422725},
                                         {1000, 1.9623391}};
    for (size_t i = 0; i < G_N_ELEMENTS(critical); i++)
        g_assert_cmpfloat_with_epsilon(t_critical(critical[i][0]), critical[i][1], 1e-6);
    assert_interval(mean_of(A, 6), 11.1166667, 9.3917358, 12.8415975);
    assert_interval(ratio_of_pairs(A, B, 6), 1.2564197, 1.1615627, 1.3590229);
    assert_interval(ratio_of_runs(A, 6, B, 4), 1.2400169, 1.0356633, 1.4846929);
    g_assert_cmpfloat_with_epsilon(slope_of(A, B, 6), 0.4227020, 1e-6);
}

static void test_too_few_values(void) {
    Interval one = ratio_of_pairs(A, B, 1);
    g_assert_true(isnan(one.low) && isnan(one.high) && !ratio_shows_difference(one));
    g_assert_true(isnan(mean_of(NULL, 0).value) && isnan(ratio_of_runs(A, 1, B, 6).low));
}

static void test_one_percent_low(void) {
    double values[201];
    for (int i = 0; i < 201; i++)
        values[i] = 201 - i;
    g_assert_cmpfloat(summarise(values, 201).slowest_hundredth, ==, 200);
    g_assert_cmpfloat(summarise(values, 100).slowest_hundredth, ==, 100);
}

// In each round, both times drift together by up to a third, and each has a tenth of noise too.
static void test_intervals_cover_the_truth(void) {
    enum { RUNS = 4000, ROUNDS = 8 };
    int missed = 0, caught = 0;
    for (int run = 0; run < RUNS; run++) {
        double a[ROUNDS], b[ROUNDS];
        for (int i = 0; i < ROUNDS; i++) {
            double pace = 1 + hash_unit(0, run, i) / 3;
            a[i] = 1.25 * pace * (1 + hash_unit(1, run, i) / 10);
            b[i] = pace * (1 + hash_unit(2, run, i) / 10);
        }
        Interval ratio = ratio_of_pairs(a, b, ROUNDS);
        missed += ratio.low > 1.25 || ratio.high < 1.25;
        caught += ratio_shows_difference(ratio);
    }
    g_assert_cmpint(missed, >, RUNS * 0.035);
    g_assert_cmpint(missed, <, RUNS * 0.065);
    g_assert_cmpint(caught, ==, RUNS);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/statistics/against-scipy", test_against_scipy);
    g_test_add_func("/statistics/too-few-values", test_too_few_values);
    g_test_add_func("/statistics/one-percent-low", test_one_percent_low);
    g_test_add_func("/statistics/coverage", test_intervals_cover_the_truth);
    return g_test_run();
}
