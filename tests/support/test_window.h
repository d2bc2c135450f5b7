// The program's window with no display. It draws into a target, its input is injected, and its
// clock moves only when a frame is run. Widgets are found by their labels.
#pragma once

#include "support/studio.h"
#include "window/app.h"

enum { TEST_FRAME_MS = 20 };

typedef struct {
    Options options;
    App *app;
    InputQueue input;
    Target target;
    float scale;
    GArray *labels;
} TestWindow;

// Adds a test that runs in an empty folder, which is also the user's home.
void test_window_add(const char *name, StudioTest test);

// `arguments` is a command line. The first function returns before the first frame. The second
// returns when the world has loaded.
TestWindow *test_window_start(Studio *studio, const char *arguments);
TestWindow *test_window_open(Studio *studio, const char *arguments);
void test_window_close(TestWindow *window);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestWindow, test_window_close)

void resize(TestWindow *window, int width, int height);

// Runs app_frame once, with the clock `ms` later, and then app_wait. Returns whether it showed.
bool run_pass(TestWindow *window, double ms);
void run_frame(TestWindow *window);

// Runs frames until all input is taken and nothing is being loaded or measured.
void settle(TestWindow *window);

// Lets enough time pass for the window to notice a changed file, and for a notice to end.
void let_files_be_noticed(TestWindow *window);
void let_notice_end(TestWindow *window);

// These only add to the queue. `keys` is a list such as "Ctrl+Z Tab".
void queue_key(TestWindow *window, const char *key, bool down);
void queue_keys(TestWindow *window, const char *keys);
void queue_click(TestWindow *window, vec2s at);

// These settle afterwards. Places are shares of the window or of the widget, from 0 to 1.
void press(TestWindow *window, const char *keys);
void click(TestWindow *window, const char *label);
void click_slider(TestWindow *window, const char *name, float share);
void click_at(TestWindow *window, float x, float y);
void drag(TestWindow *window, float from_x, float from_y, float to_x, float to_y);
void drop(TestWindow *window, const char *files);

// The last label that matches the pattern, or NULL.
const Label *find_label(const GArray *labels, const char *pattern);

Picture photograph(TestWindow *window);

void assert_matches_at(const char *file, int line, const char *text, const char *pattern);
#define assert_title(window, pattern)                                                              \
    assert_matches_at(__FILE__, __LINE__, (window)->app->title, "flyweight - " pattern)
#define assert_notice(window, pattern)                                                             \
    assert_matches_at(__FILE__, __LINE__, (window)->app->notice.text, pattern)
