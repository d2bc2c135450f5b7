// What the tour shows and says. Every number in it was measured on this machine.
#pragma once

#include "window/app.h"

typedef struct {
    const char *title;
    const Mode *modes[SIDES];
    void (*tell)(const App *app, GString *text);
    Side active;
    bool split;
    DebugView debug_view;
    PaneId pane;
    void (*setup)(App *app); // anything else to set up; may be NULL
} TourStep;

extern const TourStep tour_steps[TOUR_STEPS];
extern const Mode *const tour_modes[]; // those that it quotes; ends with NULL
