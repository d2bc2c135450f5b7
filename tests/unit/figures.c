// Statistics, the judging of timers, and how figures are shown.
#include "base/text.h"
#include "measure/live.h"
#include "measure/round.h"
#include "measure/stats.h"
#include "support/worlds.h"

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
    LiveLog log = {0};
    SideFigures side = {0};
    for (int i = 0; i < 20; i++)
        live_add(&log, (GraphBar){100, 90, SIDE_MANY}, &side);
    live_restart(&log);
    for (int i = 0; i < 5; i++)
        live_add(&log, (GraphBar){60, 2, SIDE_ONE}, &side);
    g_assert_true(side.frame_ms == 60 && side.submit_ms == 2);
}

static void test_text(void) {
    g_assert_cmpstr(text_count(999).text, ==, "999");
    g_assert_cmpstr(text_count(UINT64_MAX).text, ==, "18,446,744,073,709,551,615");
    g_assert_cmpstr(text_bytes(999).text, ==, "999 B");
    g_assert_cmpstr(text_bytes(999999).text, ==, "1.0 MB");
    g_assert_cmpstr(text_figure(9.999).text, ==, "10.0");
    g_assert_cmpstr(text_figure(2130.4).text, ==, "2,130");
}

static void test_the_overlay_stays_on_the_screen(void) {
    static const int screens[][3] = {{800, 600, 1}, {800, 600, 2}, {1280, 720, 1}, {3840, 2160, 2}};
    const SideFigures sides[SIDES] = {{"naive", "", 1234567, 1234567, 1, 1, 1, 1234, 1200, false},
                                      {"merged", "", 1, 2, 3, 4, 5, 0.004, 0.001, true}};
    const GraphBar graph[GRAPH_BARS] = {{1234, 1200, SIDE_MANY}};
    g_autofree char *long_name = g_strnfill(400, '\xe9');
    g_autofree Canvas *canvas = g_new(Canvas, 1);
    Font font = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(screens); i++) {
        int width = screens[i][0], height = screens[i][1];
        g_assert_true(font_bake(&font, overlay_scale(width, height, screens[i][2]), NULL));
        canvas_begin(canvas, &font, width, height);
        overlay_figures(canvas,
                        &(Readout){sides, SIDE_MANY, graph, RATE_CAPPED, long_name, "", true});
        overlay_notice(canvas, long_name, 0.5f);
        g_assert_true(canvas->count > 200 && canvas->count < CANVAS_MAX_SPRITES);
        for (size_t s = 0; s < canvas->count; s++) {
            Rect place = canvas->sprites[s].place;
            g_assert_true(place.left >= 0 && place.top >= 0);
            g_assert_true(place.right <= width && place.bottom <= height);
        }
    }
    for (int eighths = 4; eighths <= 48; eighths += 11)
        g_assert_true(font_bake(&font, eighths / 8.f, NULL));
    font_clear(&font);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/figures/summary", test_summary);
    g_test_add_func("/figures/timers", test_timers);
    g_test_add_func("/figures/live", test_live_figures_forget_the_other_mode);
    g_test_add_func("/figures/text", test_text);
    g_test_add_func("/figures/overlay-stays-on-the-screen", test_the_overlay_stays_on_the_screen);
    return g_test_run();
}
