// What opens on the right of the window, one at a time. A pane only reads the app, and gives
// orders.
#pragma once

#include "window/scenes/scenes.h"

typedef struct {
    const char *name, *label;
    float width;
    void (*lay_out)(App *app, Ui *ui);
} Pane;

extern const Pane panes[PANES];

void pane_open(App *app, PaneId pane);

// In a window of this many points across. If it crowds the world, the overlay shrinks.
float pane_width(PaneId pane, float window_width);
bool pane_crowds_the_world(PaneId pane, float window_width);

// It scrolls if `room` is too low for it.
void pane_lay_out(App *app, Ui *ui, Rect room, float wheel);

void ladder_lay_out(App *app, Ui *ui);
void shader_lay_out(App *app, Ui *ui);
void shader_forget(App *app); // what it has read
void edit_lay_out(App *app, Ui *ui);

// Steps through a frame, while its pane is open.
void calls_lay_out(App *app, Ui *ui);
void stepper_play(App *app); // or pause
int stepper_calls_shown(const App *app);
void stepper_advance(App *app);
void stepper_before_draw(App *app, Renderer *renderer);
void stepper_after_draw(App *app, Renderer *renderer);

void inspect_lay_out(App *app, Ui *ui);
void inspect_along(App *app, Ray ray);
TypeId inspected_type(const App *app); // TYPE_AIR for nothing
Box inspected_box(const App *app);

// Which lines of a shader declare or use what each instance has of its own. The caller frees it.
bool *shader_marks(char **lines);
