// Statistics, the judging of timers, and how figures are shown.
#include "base/text.h"
#include "support/worlds.h"
#include "timing/round.h"
#include "timing/stats.h"
#include "window/frame_history.h"
#include "window/frame_log.h"

static void test_summary(void) {
    Summary summary = summarise((double[]){40, 1, 3, 2}, 4);
    g_assert_cmpfloat(summary.median, ==, 2.5);
    g_assert_cmpfloat(summary.mean, ==, 11.5);
    g_assert_cmpfloat_with_epsilon(summary.p99, 3 + 0.97 * 37, 1e-9);
    g_assert_cmpfloat(summary.worst, ==, 40);
    g_assert_cmpfloat(summarise((double[]){7}, 1).p99, ==, 7);
    g_assert_true(isnan(summarise(NULL, 0).median));
}

static void test_timers(void) {
    g_assert_true(gpu_time_is_credible(&(FrameRecord){50, 1, .gpu_ms = 48}));
    g_assert_true(gpu_time_is_credible(&(FrameRecord){30, 29.8, .gpu_ms = 0.3}));
    g_assert_false(gpu_time_is_credible(&(FrameRecord){50, 20, .gpu_ms = 0.9}));
    g_assert_false(gpu_time_is_credible(&(FrameRecord){50, 20, .gpu_ms = 1170000}));
    g_assert_false(gpu_time_is_credible(&(FrameRecord){50, 20, .gpu_ms = NAN}));
    g_assert_true(frame_is_capped(16.8, 16.6));
    g_assert_false(frame_is_capped(45, 3));
    g_assert_false(frame_is_capped(0.2, 0.2));
}

static void test_live_figures_forget_the_other_mode(void) {
    FrameHistory history = {0};
    SideFigures side = {0};
    for (int i = 0; i < 20; i++)
        frame_history_add(&history, (GraphBar){100, 90, SIDE_MANY}, &side);
    frame_history_restart(&history);
    for (int i = 0; i < 5; i++)
        frame_history_add(&history, (GraphBar){60, 2, SIDE_ONE}, &side);
    g_assert_true(side.frame_ms == 60 && side.submit_ms == 2);
}

static void test_text(void) {
    g_assert_cmpstr(text_count(999).text, ==, "999");
    g_assert_cmpstr(text_count(UINT64_MAX).text, ==, "18,446,744,073,709,551,615");
    g_assert_cmpstr(text_bytes(999).text, ==, "999 B");
    g_assert_cmpstr(text_bytes(999999).text, ==, "1.0 MB");
    g_assert_cmpstr(text_number(9.999).text, ==, "10.0");
    g_assert_cmpstr(text_number(2130.4).text, ==, "2,130");
}

static void test_the_fonts_fit_at_any_scale(void) {
    Font font = {0};
    for (int eighths = 4; eighths <= 48; eighths += eighths < 12 ? 1 : 9)
        g_assert_true(font_bake(&font, eighths / 8.f, NULL));
    font_clear(&font);
}

// The window tries to write a full log. If that fails, it must not try again in every frame.
static void test_a_full_log_is_reported_once(void) {
    static const World empty;
    Renderer renderer = {.mode = &(Mode){.name = "test"}, .setup.world = &empty};
    FrameLog *log = frame_log_new(0);
    int reports = 0;
    for (int i = 0; i < BENCH_MAX_FRAMES + 3; i++)
        reports += !frame_log_add(log, &renderer, (FrameRecord){0}, false);
    g_assert_cmpint(reports, ==, 1);
    g_assert_cmpuint(log->result.modes[0].frames.count, ==, BENCH_MAX_FRAMES);
    frame_log_free(log);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/figures/summary", test_summary);
    g_test_add_func("/figures/timers", test_timers);
    g_test_add_func("/figures/live", test_live_figures_forget_the_other_mode);
    g_test_add_func("/figures/text", test_text);
    g_test_add_func("/figures/fonts", test_the_fonts_fit_at_any_scale);
    g_test_add_func("/figures/a-full-log-is-reported-once", test_a_full_log_is_reported_once);
    return g_test_run();
}
