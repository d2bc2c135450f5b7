// Turns the keys and the mouse into commands.
#pragma once

#include "platform/input.h"
#include "window/snapshot.h"

typedef struct {
    float scale;           // pixels per point
    bool on_panel;         // the pointer is over a panel
    bool pressed_on_panel; // the left button last went down over a panel
    float pointer_travel;  // how far the pointer has moved since then, in window heights
} Controls;

void controls_read(Controls *controls, const Input *input, const Snapshot *now, Commands *out);
