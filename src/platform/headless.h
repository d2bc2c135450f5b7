// A current OpenGL 3.3 core context with no window. The build picks one of two sources:
// headless_egl.c needs no display; headless_glfw.c hides a window.
#pragma once

#include "base/error.h"

typedef struct Headless Headless;

enum { DEVICE_ANY = -1 }; // the first GPU that works, else software

// NULL on failure.
Headless *headless_open(int device, GError **error);
void headless_close(Headless *headless);
