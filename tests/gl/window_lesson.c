// The toggle, the scenes and the panes, driven by keys and clicks in a window with no display.
#include "base/files.h"
#include "gfx/program.h"

#include "io/json.h"
#include "modes/modes.h"
#include "support/test_window.h"

#include <glib/gstdio.h>
#include <stb_image.h>

#define WORLD "terrain:32 --shading plain"

// At 1280x720, no panel covers this part of the window.
enum { LEFT = 380, RIGHT = 560, TOP = 200, BOTTOM = 600 };

static guint middle_hash(const Colour *colours) {
    guint hash = 0;
    for (int y = TOP; y < BOTTOM; y++)
        for (int x = LEFT; x < RIGHT; x++)
            hash = hash * 31 + (colour_to_word(faded(colours[y * 1280 + x], 255)));
    return hash;
}

static guint middle(TestWindow *window) {
    g_auto(Picture) picture = photograph(window);
    return middle_hash(picture.colours);
}

static guint count_colours(TestWindow *window) {
    g_auto(Picture) picture = photograph(window);
    g_autoptr(GHashTable) colours = g_hash_table_new(NULL, NULL);
    for (int y = TOP; y < BOTTOM; y++)
        for (int x = LEFT; x < RIGHT; x++)
            g_hash_table_add(colours,
                             GUINT_TO_POINTER(colour_to_word(picture.colours[y * 1280 + x])));
    return g_hash_table_size(colours);
}

static void assert_a_call_per_object(const TestWindow *window) {
    const Toggle *toggle = &window->app->view.toggle;
    g_autofree char *calls =
        g_strdup_printf(" - %zu draw calls - ", setup_object_count(&toggle->setup));
    g_assert_nonnull(strstr(window->app->title, calls));
}

static void assert_same_picture(TestWindow *window, const Picture *wanted, bool same) {
    g_auto(Picture) picture = photograph(window);
    size_t size = (size_t)picture.width * picture.height * sizeof(Colour);
    g_assert_cmpint(memcmp(picture.colours, wanted->colours, size) == 0, ==, same);
}

static void test_toggle(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(TestWindow) window = test_window_open(studio, WORLD " --size 640x400");
    assert_title(window, "instanced - 1 draw call - terrain:32$");
    press(window, "H");
    g_auto(Picture) bare = photograph(window);
    press(window, "Tab");
    assert_title(window, "naive - ");
    assert_a_call_per_object(window);
    assert_same_picture(window, &bare, true);
    static const char *const steps[][2] = {{"2", "shared"},
                                           {"7", "merged - 1 draw call - terrain:32"},
                                           {"Tab", "shared"},
                                           {"Tab", "merged"},
                                           {"Plus", "merged - 1 draw call - terrain:64"},
                                           {"Tab", "shared .* terrain:64"},
                                           {"Minus", "shared .* terrain:32"}};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        press(window, steps[i][0]);
        assert_matches_at(__FILE__, __LINE__, window->app->title, steps[i][1]);
        if (g_str_has_prefix(steps[i][1], "shared"))
            assert_a_call_per_object(window);
    }

    // Each of these changes the picture, and is then undone.
    static const char *const changes[][2] = {{"F1", "Esc"}, {"H", "H"}, {"WheelUp", "R"}};
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        press(window, changes[i][0]);
        assert_same_picture(window, &bare, false);
        press(window, changes[i][1]);
        assert_same_picture(window, &bare, true);
    }
    queue_key(window, "W", true);
    settle(window);
    queue_key(window, "W", false);
    settle(window);
    assert_same_picture(window, &bare, false);
    press(window, "R");
    assert_same_picture(window, &bare, true);
    drag(window, 0.5f, 0.5f, 0.55f, 0.52f);
    assert_same_picture(window, &bare, false);
    press(window, "Esc");
    g_assert_true(window->app->closing);
}

static void test_budget(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(TestWindow) small = test_window_open(studio, "terrain:32 --size 320x200 --budget 2");
    assert_notice(small, "naive would need about .* memory budget of 2.0 MB; using shared");
    press(small, "Tab");
    assert_title(small, "shared - ");
    assert_a_call_per_object(small);
    g_autoptr(TestWindow) large =
        test_window_open(studio, "terrain:1024 --size 320x200 --budget 100");
    assert_title(large, "lod - ");
    assert_notice(large, "instanced would need .*; using lod");
}

static void test_side_by_side(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(TestWindow) window = test_window_open(studio, WORLD);
    press(window, "H");
    g_auto(Picture) bare = photograph(window);
    press(window, "H");
    click(window, "Flip");
    assert_title(window, "naive - ");
    click(window, "Flip");
    click(window, "Side by side");
    press(window, "7");
    assert_title(window, "merged - 1 draw call - terrain:32 - side by side$");
    press(window, "3 H");
    assert_same_picture(window, &bare, true); // the two halves have no seam
    press(window, "H F3");
    g_assert_cmpuint(count_colours(window), >, 100);
    drag(window, 0.5f, 0.45f, 0.15f, 0.45f);
    g_assert_cmpuint(count_colours(window), <, 9);
    for (DebugView view = DEBUG_VIEW_FLYWEIGHTS; view < DEBUG_VIEWS; view++) {
        guint before = middle(window);
        press(window, "F3");
        g_assert_cmpuint(middle(window), !=, before);
    }
    click(window, "naive"); // on its card
    assert_title(window, "naive - ");
    press(window, "Tab F3 Esc");
    assert_title(window, "instanced - 1 draw call - terrain:32$");
    g_assert_cmpuint(middle(window), ==, middle_hash(bare.colours));
}

static void test_ladder_and_menu(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(TestWindow) window = test_window_open(studio, WORLD);
    click(window, "Ladder");
    click(window, "6  faces");
    assert_title(window, "faces - 1 draw call - terrain:32");
    click_slider(window, "batch slider", 0);
    assert_title(window, "instanced - ");
    assert_a_call_per_object(window);
    click_slider(window, "batch slider", 1);
    assert_title(window, "instanced - 1 draw call");
    click_slider(window, "size slider", 0);
    assert_title(window, ".* - terrain:8$");
    press(window, "Plus Plus"); // the second key arrives while the first world is loading
    assert_title(window, ".* - terrain:32$");
    press(window, "Tab M");
    assert_title(window, ".* - menu$");
    click(window, "1,000 spinning cubes");
    assert_title(window, "naive - 1000 draw calls - cubes:1000$");
}

static void test_frozen_camera(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(TestWindow) window = test_window_open(studio, WORLD);
    press(window, "F7 H");
    assert_title(window, "culled - ");
    drag(window, 0.3f, 0.7f, 0.82f, 0.7f);
    guint frozen = middle(window);
    press(window, "F7");
    g_assert_cmpuint(middle(window), !=, frozen);
}

static void test_calls_and_inspector(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(TestWindow) window = test_window_open(studio, WORLD);
    guint bare = middle(window);
    press(window, "F4");
    click(window, "None");
    g_assert_cmpuint(count_colours(window), ==, 1);
    press(window, "L");
    settle(window);
    press(window, "L");
    assert_notice(window, "no frames"); // a frame that is partly drawn is not timed
    press(window, "Period");
    g_assert_cmpuint(middle(window), ==, bare);
    g_assert_nonnull(find_label(window->labels, "glDrawArraysInstanced*"));

    press(window, "Esc");
    click_at(window, 0.547f, 0.667f);
    click(window, "violet");
    assert_title(window, ".* - terrain:32 \\*$");
    g_assert_cmpuint(middle(window), !=, bare);
    press(window, "Ctrl+Z");
    assert_title(window, ".* - terrain:32$");
    g_assert_cmpuint(middle(window), ==, bare);
}

static void save_shader(TestWindow *window, const char *text) {
    g_assert_true(g_file_set_contents("mine/plain.frag", text, -1, NULL));
    let_files_be_noticed(window);
}

static void test_live_shaders(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(GBytes) bytes = program_read(NULL, "plain.frag", NULL);
    const char *original = g_bytes_get_data(bytes, NULL);
    g_mkdir("mine", 0777);
    g_assert_true(g_file_set_contents("mine/plain.frag", original, -1, NULL));
    g_autoptr(TestWindow) window = test_window_open(studio, WORLD " --shaders mine");
    guint bare = middle(window);
    press(window, "F6");
    g_assert_nonnull(find_label(window->labels, "instanced.vert"));
    g_autofree char *darker = g_strdup_printf("%.*s    pixel.rgb *= 0.5;\n}\n",
                                              (int)(strrchr(original, '}') - original), original);
    save_shader(window, darker);
    assert_notice(window, "Reloaded");
    guint dark = middle(window);
    g_assert_cmpuint(dark, !=, bare);
    g_autofree char *broken = g_strconcat(original, "oops;\n", NULL);
    save_shader(window, broken);
    g_auto(GStrv) lines = g_strsplit(original, "\n", -1);
    g_autofree char *message = g_strdup_printf("*mine?plain.frag:%u: error*", g_strv_length(lines));
    g_assert_nonnull(find_label(window->labels, message));
    g_assert_cmpuint(middle(window), ==, dark); // the last good program still draws
    save_shader(window, original);
    g_assert_cmpuint(middle(window), ==, bare);
    g_assert_null(window->app->view.shader_error);
}

// The path at the end of the notice. The caller frees it.
static char *written_path(const TestWindow *window, const char *name) {
    char *path = g_build_filename(strrchr(window->app->notice.text, ' ') + 1, name, NULL);
    g_assert_cmpint(files_size(path), >, 0);
    return path;
}

static void test_screenshots_and_logs(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(TestWindow) window = test_window_open(studio, WORLD " --out . --export mangohud");
    guint bare = middle(window);
    press(window, "F12");
    assert_notice(window, "Saved ./flyweight-.*png");
    g_autofree char *first = written_path(window, NULL);
    press(window, "F12");
    g_autofree char *second = written_path(window, NULL);
    g_assert_cmpstr(first, !=, second);
    g_autoptr(GBytes) file = files_read(first, 1 << 24, NULL);
    int width, height, channels;
    g_autofree Colour *colours = (Colour *)stbi_load_from_memory(
        g_bytes_get_data(file, NULL), g_bytes_get_size(file), &width, &height, &channels, 4);
    g_assert_cmpuint(middle_hash(colours), ==, bare);

    press(window, "L");
    settle(window);
    press(window, "Tab");
    settle(window);
    press(window, "L");
    assert_notice(window, "Wrote the log");
    g_free(written_path(window, "report.html"));
    g_free(written_path(window, "frames.csv"));
    g_free(written_path(window, "mangohud-naive.csv"));
    g_autofree char *path = written_path(window, "summary.json");
    g_autoptr(GBytes) text = files_read(path, 1 << 24, NULL);
    g_autoptr(cJSON) summary = cJSON_Parse(g_bytes_get_data(text, NULL));
    const cJSON *modes = cJSON_GetObjectItem(summary, "modes");
    g_assert_cmpint(cJSON_GetArraySize(modes), ==, 2);
    for (int i = 0; i < 2; i++) {
        const cJSON *mode = cJSON_GetArrayItem(modes, i);
        g_assert_cmpstr(cJSON_GetObjectItem(mode, "name")->valuestring, ==,
                        i ? "naive" : "instanced");
        g_assert_true(cJSON_IsNull(cJSON_GetObjectItem(mode, "ratio")));
    }
}

static void test_tour_and_benchmark(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(TestWindow) window = test_window_open(studio, "terrain:32 --tour 8 --size 800x600");
    assert_title(window, "merged - .* - tour 8$");
    for (int step = 7; step >= 1; step--) {
        press(window, "Backspace");
        g_assert_cmpint(window->app->title[strlen(window->app->title) - 1], ==, '0' + step);
    }
    press(window, "Enter");
    press(window, "M");
    assert_title(window, ".* - menu$");
    press(window, "Esc");
    assert_title(window, ".* - tour 2$");
    click(window, "Next");
    for (int step = 4; step <= 9; step++) {
        press(window, "MouseLeft"); // Next stays under the pointer
        g_assert_cmpint(window->app->title[strlen(window->app->title) - 1], ==, '0' + step);
    }
    press(window, "Enter");
    assert_title(window, "culled - .* - terrain:32$");
    queue_keys(window, "F5");
    run_frame(window);
    g_assert_nonnull(find_label(window->labels, "Cancel"));
    press(window, "Esc");
    assert_title(window, "culled - .* - terrain:32$");
    press(window, "F5");
    assert_title(window, ".* - benchmark$");
    click(window, "Save the report");
    g_free(written_path(window, "report.html"));
    click(window, "Back");
    assert_title(window, "culled - .* - terrain:32$");
}

static void test_tour_finds_a_world(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(TestWindow) window = test_window_open(studio, "cubes:10 --tour --size 160x100");
    assert_title(window, "naive - 400 draw calls - cubes:400 - tour 1$");
    g_autoptr(TestWindow) poor =
        test_window_open(studio, "terrain:32 --tour --size 160x100 --budget 1");
    assert_title(poor, ".* - terrain:64$");
    assert_notice(poor, "The tour cannot run: it needs a larger --budget");
}

// The injected clock says how long each pass takes, so the overlay must show exactly those times.
static void test_times(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(TestWindow) window = test_window_open(studio, "cubes:50 --size 320x200");
    const SideFigures *figures = window->app->view.toggle.figures;
    g_assert_cmpfloat(figures[SIDE_MANY].frame_ms, ==, TEST_FRAME_MS); // before it was ever picked
    for (int i = 0; i < 12; i++)
        run_pass(window, 150);
    g_assert_cmpfloat(figures[SIDE_ONE].frame_ms, ==, 150);
    queue_keys(window, "Tab");
    run_pass(window, 150);
    run_pass(window, 5000); // the frame of the flip still waits for the other mode
    g_assert_cmpfloat(figures[SIDE_MANY].frame_ms, ==, TEST_FRAME_MS);
    press(window, "Tab F2");
    for (int i = 0; i < 12; i++) {
        g_assert_false(run_pass(window, 900)); // ends the pass that showed both sides
        g_assert_false(run_pass(window, 70));
        g_assert_true(run_pass(window, 30));
    }
    g_assert_cmpfloat(figures[SIDE_MANY].frame_ms, ==, 70);
    g_assert_cmpfloat(figures[SIDE_ONE].frame_ms, ==, 30);
}

static PFNGLCLIENTWAITSYNCPROC real_wait;
static bool gpu_is_busy;

static GLenum GLAD_API_PTR poll_only(GLsync fence, GLbitfield flags, GLuint64 timeout) {
    g_assert_cmpuint(timeout, ==, 0);
    return gpu_is_busy ? GL_TIMEOUT_EXPIRED : real_wait(fence, flags, 0);
}

static void GLAD_API_PTR no_finish(void) {
    g_error("a frame called glFinish");
}

// This drives app_frame as a browser would, with no app_wait.
static void test_a_frame_never_waits(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(TestWindow) window = test_window_open(studio, "cubes:50 --size 320x200");
    App *app = window->app;
    PFNGLFINISHPROC real_finish = glad_glFinish;
    real_wait = glad_glClientWaitSync;
    glad_glClientWaitSync = poll_only;
    glad_glFinish = no_finish;
    static const char *const keys[] = {"Tab", "2", "F2", "7", "F3", "F2", "F4", "Esc"};
    bool shown = false;
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        queue_keys(window, keys[i]);
        for (int frames = 0; frames < 6; frames += shown)
            g_assert_true(app_frame(app, &window->input, window->target, 1, &shown, NULL));
    }
    gpu_is_busy = true;
    queue_keys(window, "Tab");
    g_assert_true(app_frame(app, &window->input, window->target, 1, &shown, NULL));
    g_assert_false(shown);
    glad_glClientWaitSync = real_wait;
    glad_glFinish = real_finish;
    settle(window);
    assert_title(window, "shared - "); // the key was not lost
}

static void test_minimised(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(TestWindow) window = test_window_open(studio, "cubes:10 --size 800x600");
    double seconds = app_snapshot(window->app).sim.seconds;
    window->target.width = window->target.height = 0;
    for (int i = 0; i < 5; i++)
        g_assert_false(run_pass(window, 250));
    g_assert_cmpfloat(app_snapshot(window->app).sim.seconds, ==, seconds);
    resize(window, 800, 600);
    g_assert_true(run_pass(window, 100));
    g_assert_cmpfloat_with_epsilon(app_snapshot(window->app).sim.seconds, seconds + 0.1, 0.001);
}

// The menu and the benchmark hide the open pane, so Esc must not close that pane first.
static void test_closing_over_a_hidden_pane(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(TestWindow) window = test_window_open(studio, "cubes:10 --size 800x600");
    click(window, "Ladder");
    queue_keys(window, "F5");
    run_frame(window);
    g_assert_true(app_snapshot(window->app).measuring);
    queue_keys(window, "Esc");
    run_frame(window);
    g_assert_cmpint(app_snapshot(window->app).scene, ==, SCENE_EXPLORE);
    press(window, "M");
    press(window, "Esc");
    g_assert_cmpint(app_snapshot(window->app).scene, ==, SCENE_EXPLORE);
    g_assert_cmpint(app_snapshot(window->app).pane, ==, PANE_LADDER);
}

static void test_the_tour_keeps_a_notice(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(TestWindow) window = test_window_open(studio, "cubes:10 --size 800x600");
    app_notice(window->app, "Some keys were left as they were");
    queue_keys(window, "T");
    run_frame(window);
    assert_notice(window, "Some keys");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    test_window_add("/window/toggle", test_toggle);
    test_window_add("/window/budget", test_budget);
    test_window_add("/window/side-by-side", test_side_by_side);
    test_window_add("/window/ladder-and-menu", test_ladder_and_menu);
    test_window_add("/window/frozen-camera", test_frozen_camera);
    test_window_add("/window/calls-and-inspector", test_calls_and_inspector);
    test_window_add("/window/live-shaders", test_live_shaders);
    test_window_add("/window/screenshots-and-logs", test_screenshots_and_logs);
    test_window_add("/window/tour-and-benchmark", test_tour_and_benchmark);
    test_window_add("/window/tour-finds-a-world", test_tour_finds_a_world);
    test_window_add("/window/times", test_times);
    test_window_add("/window/a-frame-never-waits", test_a_frame_never_waits);
    test_window_add("/window/minimised", test_minimised);
    test_window_add("/window/closing-over-a-hidden-pane", test_closing_over_a_hidden_pane);
    test_window_add("/window/the-tour-keeps-a-notice", test_the_tour_keeps_a_notice);
    return g_test_run();
}
