// Remembers which parts of a world have changed since a renderer last uploaded them.
//
// An edit only sets a flag. So a thousand edits to one chunk cost one upload, and a mode that is
// not being drawn costs nothing.
#pragma once

#include "sim/events.h"

typedef struct {
    const World *world;
    GHashTable *slots, *materials; // sets of numbers
    bool props;
} DirtyFlags;

// Subscribe this Listener to the world's events, with a DirtyFlags as its context.
void dirty_flags_on_event(void *context, const Event *event);

// Empties one of the two sets, and returns its numbers in order, as an array of uint32_t.
GArray *dirty_flags_collect(GHashTable *set);
