// A window with a current OpenGL 3.3 core context, and its input. GLFW stays behind this header.
#pragma once

#include "base/error.h"

typedef struct Window Window;

// Letters (in upper case), digits, '+', '-' and ' ' are their ASCII codes. Letters and digits go
// by their place on a US keyboard, so WASD is the same four keys everywhere.
enum { KEY_TAB = 256, KEY_ESCAPE, KEY_F1, KEY_SHIFT, KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEYS };

typedef enum { BUTTON_LEFT, BUTTON_RIGHT, BUTTON_MIDDLE, BUTTONS } Button;

// What happened since the last poll.
typedef struct {
    int pressed[64]; // in order
    int pressed_count;
    bool held[KEYS];        // down now, or tapped in between
    float drag[BUTTONS][2]; // in heights of the window, y down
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
