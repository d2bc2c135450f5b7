// What the current context's driver is, and whether it has complained.
#pragma once

#include "base/error.h"

typedef struct {
    const char *vendor, *renderer, *version; // live as long as the context
    bool software;
    bool multi_draw_indirect;
    bool timer_unreliable; // its GPU timer is known to be nonsense
    size_t object_bytes;   // what it keeps, unseen, for one vertex array, buffer and texture
} Driver;

// Call once for each new context. It also starts the counting of GL calls.
Driver driver_start(void);

// False if any GL call has failed since the last check.
bool driver_check(GError **error);
