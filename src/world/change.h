// A Change is one edit to a world. It stores the old value and the new value, so swapping the two
// values gives the opposite edit. Undo, redo, replay and rewind all use change_apply().
#pragma once

#include "world/world.h"

typedef enum {
    CHANGE_CELL,    // A cell changes. `before` and `after` are type ids.
    CHANGE_SHATTER, // A cell changes, and the old cube flies away as debris.
    CHANGE_COLOUR,  // A material changes. `before` and `after` come from colour_to_word().
    CHANGE_KINDS
} ChangeKind;

typedef struct {
    uint32_t tick;
    ChangeKind kind;
    Cell cell;
    MaterialId material;
    uint32_t before, after;
} Change;

// Applies the change and stores the old value in `before`. An invalid change has no effect.
bool change_apply(World *world, Change *change, GError **error);

static inline Change change_inverse(Change change) {
    uint32_t before = change.before;
    change.before = change.after;
    change.after = before;
    change.kind = change.kind == CHANGE_SHATTER ? CHANGE_CELL : change.kind;
    return change;
}
