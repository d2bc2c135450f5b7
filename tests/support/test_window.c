#include "support/test_window.h"

#include "cli/options.h"

#include <glib/gstdio.h>

static double now_ms = 1000;

static double test_clock(void) {
    return now_ms;
}

// NOLINTNEXTLINE(misc-no-recursion): one level for each folder
static void empty_folder(const char *folder) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            empty_folder(path);
        g_remove(path);
    }
}

// Only the scratch folder, which is inside the build folder, is ever emptied. GLib's home folder
// must never be used for this: it can be the user's real home folder, whatever HOME says.
static void run_in_empty_home(Studio *studio, const void *test) {
    empty_folder(scratch_folder());
    g_mkdir_with_parents(scratch_folder(), 0777);
    g_assert_cmpint(g_chdir(scratch_folder()), ==, 0);
    (*(const StudioTest *)test)(studio, NULL);
}

void test_window_add(const char *name, StudioTest test) {
    static StudioTest tests[64];
    static size_t count;
    g_setenv("XDG_CONFIG_HOME", scratch_folder(), true);
    g_setenv("XDG_STATE_HOME", scratch_folder(), true);
    g_setenv("HOME", scratch_folder(), true);
    g_unsetenv("DISPLAY");
    tests[count] = test;
    studio_add(name, run_in_empty_home, &tests[count++]);
}

void resize(TestWindow *window, int width, int height) {
    target_destroy(&window->target);
    g_assert_true(target_create(&window->target, width, height, NULL));
}

TestWindow *test_window_start(Studio *studio, const char *arguments) {
    TestWindow *window = g_new0(TestWindow, 1);
    g_autoptr(GError) error = NULL;
    g_autofree char *line = g_strconcat("flyweight ", arguments, NULL);
    g_auto(GStrv) argv = g_strsplit(line, " ", -1);
    options_parse(&window->options, &(Subcommand){.bit = COMMAND_WINDOW, .summary = ""}, "", argv,
                  &error);
    g_assert_no_error(error);
    RenderSetup setup = {.driver = &studio->driver, .settings = window->options.render};
    window->app = app_create(&window->options, setup, test_clock, &error);
    g_assert_no_error(error);
    window->input.events = g_array_new(false, false, sizeof(InputEvent));
    window->labels = g_array_new(false, false, sizeof(Label));
    window->scale = 1;
    window->app->ui_renderer->canvas.labels = window->labels;
    resize(window, window->options.width, window->options.height);
    return window;
}

TestWindow *test_window_open(Studio *studio, const char *arguments) {
    TestWindow *window = test_window_start(studio, arguments);
    settle(window);
    return window;
}

void test_window_close(TestWindow *window) {
    g_assert_true(app_destroy(window->app, NULL));
    target_destroy(&window->target);
    g_array_unref(window->input.events);
    g_array_unref(window->labels);
    options_clear(&window->options);
    g_free(window);
}

bool run_pass(TestWindow *window, double ms) {
    g_autoptr(GError) error = NULL;
    bool shown = false;
    now_ms += ms;
    app_frame(window->app, &window->input, window->target, window->scale, &shown, &error);
    g_assert_no_error(error);
    Measurement **running = app_running_measurement(window->app);
    if (running)
        (*running)->bench.plan.seconds = 0; // the fewest frames will do
    app_wait(window->app);
    return shown;
}

void run_frame(TestWindow *window) {
    while (!run_pass(window, TEST_FRAME_MS) && !window->app->closing)
        continue;
}

void settle(TestWindow *window) {
    for (int quiet = 0; quiet < 2 && !window->app->closing;) {
        run_frame(window);
        quiet = window->input.events->len > 0 || *app_snapshot(window->app).busy ? 0 : quiet + 1;
    }
}

static void let_time_pass(TestWindow *window, int passes, double ms) {
    for (int i = 0; i < passes; i++)
        run_pass(window, ms);
    settle(window);
}

void let_files_be_noticed(TestWindow *window) {
    let_time_pass(window, 2, 300);
}

void let_notice_end(TestWindow *window) {
    let_time_pass(window, 8, 1000);
}

void queue_key(TestWindow *window, const char *key, bool down) {
    InputEvent event = {down ? INPUT_PRESS : INPUT_RELEASE, .chord = chord_named(key)};
    g_assert_cmpint(event.chord.key, !=, 0);
    event.scroll = (event.chord.key == KEY_WHEEL_UP) - (event.chord.key == KEY_WHEEL_DOWN);
    g_array_append_val(window->input.events, event);
}

void queue_keys(TestWindow *window, const char *keys) {
    g_auto(GStrv) names = g_strsplit(keys, " ", -1);
    for (char **name = names; *name; name++) {
        queue_key(window, *name, true);
        queue_key(window, *name, false);
    }
}

static void queue_move(TestWindow *window, vec2s share) {
    InputEvent event = {
        INPUT_MOVE, .pointer = {{share.x * window->target.width, share.y * window->target.height}}};
    g_array_append_val(window->input.events, event);
}

void queue_click(TestWindow *window, vec2s at) {
    queue_move(window, at);
    queue_keys(window, "MouseLeft");
}

void press(TestWindow *window, const char *keys) {
    queue_keys(window, keys);
    settle(window);
}

const Label *find_label(const GArray *labels, const char *pattern) {
    for (guint i = labels->len; i-- > 0;)
        if (g_pattern_match_simple(pattern, g_array_index(labels, Label, i).text))
            return &g_array_index(labels, Label, i);
    return NULL;
}

void click_at(TestWindow *window, float x, float y) {
    queue_click(window, (vec2s){{x, y}});
    settle(window);
}

void click_slider(TestWindow *window, const char *name, float share) {
    const Label *label = find_label(window->labels, name);
    if (!label)
        g_error("the window does not show '%s'", name);
    Snapshot now = app_snapshot(window->app);
    click_at(window, glm_lerp(label->box.left + 1, label->box.right - 1, share) / now.width,
             (label->box.top + label->box.bottom) / 2 / now.height);
}

void click(TestWindow *window, const char *label) {
    click_slider(window, label, 0.5f);
}

void drag(TestWindow *window, float from_x, float from_y, float to_x, float to_y) {
    queue_move(window, (vec2s){{from_x, from_y}});
    queue_key(window, "MouseLeft", true);
    run_frame(window);
    queue_move(window, (vec2s){{to_x, to_y}});
    queue_key(window, "MouseLeft", false);
    settle(window);
}

void drop(TestWindow *window, const char *files) {
    window->input.dropped = g_strsplit(files, " ", -1);
    settle(window);
}

Picture photograph(TestWindow *window) {
    Picture picture;
    g_assert_true(target_read_colours(&window->target, &picture, NULL));
    return picture;
}

void assert_matches_at(const char *file, int line, const char *text, const char *pattern) {
    if (!g_regex_match_simple(pattern, text, 0, 0))
        g_error("%s:%d: '%s' does not match '%s'", file, line, text, pattern);
}
