// The smallest thing that can happen to a world. A change holds what it replaced, so it yields its
// own inverse: undo, redo, replay and rewind are all one routine.
#pragma once

#include "world/world.h"

typedef enum {
    CHANGE_CELL,    // `before` and `after` are type ids
    CHANGE_SHATTER, // the same, and what was there flies off as debris
    CHANGE_COLOUR,  // of a material: they are colours, red in the lowest byte
    CHANGE_KINDS
} ChangeKind;

typedef struct {
    uint32_t tick;
    ChangeKind kind;
    Cell cell;
    MaterialId material;
    uint32_t before, after;
} Change;

// Fills in `before`. A change that the world cannot take is refused, and changes nothing.
bool change_apply(World *world, Change *change, GError **error);

static inline Change change_inverse(Change change) {
    uint32_t before = change.before;
    change.before = change.after;
    change.after = before;
    change.kind = change.kind == CHANGE_SHATTER ? CHANGE_CELL : change.kind;
    return change;
}

// Whether cells can have this type.
bool type_fills_cells(const World *world, size_t type);
