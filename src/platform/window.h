// A window with a current OpenGL 3.3 core context, and its input. GLFW stays behind this header.
#pragma once

#include "platform/keys.h"

typedef struct Window Window;

typedef struct {
    bool held; // at any time
    bool pressed, released;
    float drag[2]; // how far the pointer moved while it was down, in heights of the window, y down
} KeyState;

// What happened since the last poll. It stops at the end of a click, and leaves the rest for the
// next, so no click is lost however slow the frames are.
typedef struct {
    struct {
        Chord chord;
        bool repeated;
    } presses[64]; // in order
    int press_count;
    KeyState keys[KEYS];
    float pointer[2],
        pressed_at[2]; // in pixels; the second is where the left button last went down
    float scroll;
    bool closing;
    const char *dropped; // the path of a file that was dropped on it, good until the next poll
} Input;

typedef struct {
    int width, height; // in pixels; 0 while minimised
    float scale;       // pixels for each point of text
} WindowShape;

// Whether there is a display to open a window on.
bool window_can_open(void);

// One window at a time. NULL on failure.
Window *window_open(int width, int height, bool visible, GError **error);
void window_close(Window *window);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Window, window_close)

// With `wait`, sleeps until something happens.
Input window_poll(Window *window, bool wait);

WindowShape window_shape(const Window *window);
void window_set_title(Window *window, const char *title);
void window_set_vsync(Window *window, bool on);
void window_swap(Window *window);
