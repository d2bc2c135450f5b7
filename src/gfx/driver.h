// Describes the driver of the current GL context, and checks it for errors.
#pragma once

#include "base/error.h"

typedef struct Driver {
    const char *vendor, *renderer, *version; // valid for as long as the context
    bool software;                           // it draws on the CPU
    bool multi_draw, multi_draw_indirect;    // it has glMultiDrawArrays; glMultiDrawArraysIndirect
    bool timer_unreliable;                   // its GPU timer is known to give wrong times
    size_t object_bytes; // its own memory for one vertex array, one buffer and one texture
    float subpixel;      // the rasteriser rounds each vertex to this fraction of a pixel
} Driver;

// Call this once for each new context. It also starts the counting of GL calls.
Driver driver_start(void);

// Returns false if any GL call has failed since the last check.
bool driver_check(GError **error);
