// The window's last frames, and steady figures drawn from them for the overlay.
#pragma once

#include "ui/overlay.h"

typedef struct {
    GraphBar frames[GRAPH_BARS]; // oldest first
    size_t streak;               // how many of the newest are of one mode
    double unsummed_ms;          // since the figures last changed
} LiveLog;

// Logs a frame. A few times a second, it sets the side's times to its recent medians.
void live_add(LiveLog *log, GraphBar frame, SideFigures *side);

// Call when the mode or the world changes, so that earlier frames no longer count.
void live_restart(LiveLog *log);
