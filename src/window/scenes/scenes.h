// The window's screens, as states in a table. A state names its own successor, and the loop makes
// the switch between two frames.
#pragma once

#include "window/app.h"

typedef struct {
    const char *name;
    void (*enter)(App *app);
    bool (*update)(App *app, SceneId *next, GError **error);
    bool (*draw)(App *app, GError **error);
    void (*lay_out)(App *app, Ui *ui, Rect *room); // its panels; it takes what they use from `room`
    void (*leave)(App *app);
} Scene;

extern const Scene scenes[SCENES];

// What most scenes ask for: a world that is being opened comes first, and then the user's wish.
SceneId scene_usual_successor(App *app);

// Whether two modes are on show, in that scene or in a step of the tour.
bool scene_is_split(const App *app);

void explore_enter(App *app);
bool explore_update(App *app, SceneId *next, GError **error);
bool explore_draw(App *app, GError **error);
void explore_lay_out(App *app, Ui *ui, Rect *room);

bool split_draw(App *app, GError **error);
void split_draw_divider(const App *app, Canvas *canvas); // before the panels, to lie under them
void split_drag_divider(App *app, Ui *ui, bool pressed); // after them, so that they come first
void split_lay_out(App *app, Ui *ui, Rect *room);
void split_release(App *app);

typedef struct {
    const char *name, *label;
} BuiltinWorld;

extern const BuiltinWorld builtin_worlds[];
void menu_lay_out(App *app, Ui *ui, Rect *room);

void benchmark_enter(App *app);
bool benchmark_update(App *app, SceneId *next, GError **error);
bool benchmark_draw(App *app, GError **error);
void benchmark_lay_out(App *app, Ui *ui, Rect *room);
bool benchmark_save(App *app, GError **error);

void tour_enter(App *app);
bool tour_update(App *app, SceneId *next, GError **error);
bool tour_draw(App *app, GError **error);
void tour_lay_out(App *app, Ui *ui, Rect *room);
void tour_lay_out_card(App *app, Ui *ui, Rect *room);
void tour_leave(App *app);
void tour_turn(App *app, int pages);
bool tour_is_split(const App *app);

// chrome.c: a panel in the middle of the bottom of `room`, and a button that gives an order.
Rect chrome_bar(Ui *ui, Rect *room, float width, float height);
void chrome_button(App *app, Ui *ui, Rect box, const char *label, bool lit, const char *verb,
                   int argument);
