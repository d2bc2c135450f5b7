// The screen is everything that is drawn over the world. It keeps the state of each scene and pane,
// and divides the space. Bars are stacked from the bottom up, and the scene and the open pane get
// the remaining space, so panels never overlap.
#pragma once

#include "window/component.h"
#include "window/controls.h"

typedef struct {
    void *scene_states[SCENES], *pane_states[PANES];
    Controls controls;
    Pointer pointer;
    bool divider_held;
    PaneId scrolled_pane;
    float pane_scroll, pane_height;
} Screen;

Screen screen_new(void);
void screen_forget_world(Screen *screen);
void screen_clear(Screen *screen);

// Lays out the canvas. If there is `input`, the commands that it gives are added to `out`. To only
// draw, pass NULL for both.
Ui screen_lay_out(Screen *screen, const Snapshot *now, Canvas *canvas, const Input *input,
                  Commands *out);

// Lets the current scene and the open pane do their work for one frame.
void screen_update(Screen *screen, const Snapshot *now, Commands *out);

// Offers a command to the current scene and to the panes. Returns true if any of them handles it.
bool screen_handle(Screen *screen, const Snapshot *now, Command command, Commands *out);
