// Which key gives which order: the built-in file, each mode's digit, and then the user's own file.
#pragma once

#include "platform/keys.h"
#include "window/verbs.h"

typedef struct {
    Order orders[KEYS][2][2]; // [key][ctrl][shift]
} Bindings;

// Where the user's file goes. The caller frees it.
char *bindings_path(void);

// A wrong line is left out, and a sentence about it is added to `complaints`.
void bindings_load(Bindings *bindings, const char *path, GPtrArray *complaints);

// Shift is passed over if nothing is bound with it. The verb is NULL if nothing is at all.
Order bindings_find(const Bindings *bindings, Chord chord);

// The keys that give an order, as "Ctrl+Y, Ctrl+Shift+Z". Empty if there are none.
void bindings_describe(const Bindings *bindings, Order order, char *text, size_t room);
