// A window with a current GL context: OpenGL 3.3 core, or OpenGL ES 3.0 if the program is built
// with FLYWEIGHT_GLES. Only window.c calls GLFW.
#pragma once

#include "platform/input.h"

typedef struct Window Window;

typedef struct {
    int width, height; // in pixels; both are 0 while the window is minimised
    float scale;       // pixels per point of text
} WindowShape;

// Returns true if there is a display to open a window on.
bool window_can_open(void);

// Only one window can be open at a time. Returns NULL on failure.
Window *window_open(int width, int height, bool visible, GError **error);
void window_close(Window *window);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Window, window_close)

// Adds the new events to the window's queue and returns the queue. With `wait`, the function first
// sleeps until there is an event, for a quarter of a second at most.
InputQueue *window_poll(Window *window, bool wait);

// Returns the shape as it was at the last poll.
WindowShape window_shape(const Window *window);

// These two functions do nothing if the value has not changed, so every frame can call them.
void window_set_title(Window *window, const char *title);
void window_set_vsync(Window *window, bool on);

void window_swap(Window *window);
