// What the tour shows and says. Every number in the text was measured on the user's computer.
#pragma once

#include "window/snapshot.h"

typedef struct {
    const char *title;
    void (*explain)(const Snapshot *now, GString *text);
    const Mode *modes[SIDES];
    Side active;
    PaneId pane;
    bool split;
    DebugView debug_view;
    void (*set_up)(const Snapshot *now, Commands *out); // adds any other commands; may be NULL
} TourStep;

extern const TourStep tour_steps[TOUR_STEPS];
extern const Mode *const tour_modes[]; // the modes whose numbers the text uses; ends with NULL
