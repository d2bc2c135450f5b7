// Makes a GL context without a window. The build uses headless_egl.c, which needs no display.
// Where there is no EGL, it uses headless_glfw.c, which opens a hidden window.
#pragma once

#include "base/error.h"

typedef struct Headless Headless;

// Asks for the first GPU that works. A software driver is used if there is no GPU, or if the
// environment variable LIBGL_ALWAYS_SOFTWARE asks for one.
enum { DEVICE_ANY = -1 };

// Makes the new context current. Returns NULL on failure.
Headless *headless_open(int device, GError **error);
void headless_close(Headless *headless);
