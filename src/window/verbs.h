// Everything that a user can ask of the window, by name. A key, a button and the tour all give the
// same orders, so each thing is done in one place.
#pragma once

#include "base/error.h"

typedef struct App App;

// The verbs that last for as long as their key is down. controls.c gives them their meaning.
typedef enum {
    HOLD_NONE,
    HOLD_FORWARD,
    HOLD_BACK,
    HOLD_LEFT,
    HOLD_RIGHT,
    HOLD_UP,
    HOLD_DOWN,
    HOLD_FAST,
    HOLD_USE,
    HOLD_ORBIT,
    HOLD_LOOK,
    HOLD_PAN,
    HOLD_ZOOM_IN,
    HOLD_ZOOM_OUT,
    HOLDS
} Hold;

typedef struct {
    const char *name;
    const char *help; // NULL for one that takes a number from a slider, and so no key can give
    bool (*run)(App *app, int argument, GError **error); // may be NULL
    int argument;
    const char *(*variant)(int index); // for a family such as mode-naive; NULL past the last
    Hold hold;
    bool repeats;  // when its key does
    bool any_time; // it needs no world, and does not disturb a measurement
} Verb;

extern const Verb verbs[]; // ends with one that has no name

typedef struct {
    const Verb *verb;
    int argument;
} Order;

// One that a key can give, such as "undo" or "mode-naive". The verb is NULL if there is none.
Order order_named(const char *name);

// `name` is that of any verb or family. An argument of the verb's own wins.
Order order_with(const char *name, int argument);

// For buttons: it is carried out once the layout is over.
void app_order(App *app, const char *name, int argument);

// A refusal becomes a notice.
void app_obey(App *app, Order order);
