// Keeps the times of the window's last frames, and computes the overlay's figures from them.
#pragma once

#include "ui/overlay.h"

typedef struct {
    GraphBar frames[GRAPH_BARS]; // oldest first
    size_t comparable;           // how many of the newest frames drew the same thing
    double since_refresh_ms;     // the time since the figures last changed
} FrameHistory;

// Adds a frame. A few times per second, the function sets the times in `figures` to the medians of
// the last second, and returns true.
bool frame_history_add(FrameHistory *history, GraphBar frame, SideFigures *figures);

// Call this when the mode or the world changes, so that earlier frames no longer count.
void frame_history_restart(FrameHistory *history);
