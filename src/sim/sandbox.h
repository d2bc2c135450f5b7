// All that a tool can do to a world. Undo, events, debris and errors are seen to here, so a tool
// is only its own few lines.
#pragma once

#include "sim/debris.h"
#include "sim/history.h"

typedef struct {
    World *world;
    Events *events;
    History *history;
    Debris *debris;
    uint32_t tick;
    TypeId brush;  // the type that the user has picked
    GError *error; // the first; nothing more happens after it
} Sandbox;

TypeId sandbox_get(const Sandbox *sandbox, Cell cell);
void sandbox_put(Sandbox *sandbox, Cell cell, TypeId type);

// Empties the cell, and what was there flies off.
void sandbox_shatter(Sandbox *sandbox, Cell cell);

// Whether it is in the lowest layer of a world that has no underside.
bool sandbox_is_floor(const Sandbox *sandbox, Cell cell);

// The first type that grows in this layer; or, in a world with none, the nearest to this colour.
TypeId sandbox_type_for(const Sandbox *sandbox, Layer layer, Colour colour);

typedef struct {
    const char *name;
    // `cell` is the one under the pointer, and `outward` is the way that its side faces.
    void (*use)(Sandbox *sandbox, Cell cell, Cell outward);
    int spacing; // in one drag, it is not used again within this many cells of its own work
} Tool;

enum { TOOLS = 5 };

extern const Tool tools[TOOLS];
