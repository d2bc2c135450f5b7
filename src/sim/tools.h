// These are the editing tools. A tool changes the world only through a few helper functions, which
// handle undo, events, debris and errors. So each tool needs only a few lines (see tools.c).
#pragma once

#include "sim/debris.h"
#include "sim/history.h"

typedef struct {
    World *world;
    Events *events;
    History *history;
    Debris *debris;
    uint32_t tick;
    TypeId brush;  // This is the type that the user selected.
    GError *error; // This is the first error. After an error, no more cells are changed.
} ToolContext;

// Returns the first cell type of this layer. If the layer has none, returns the closest in colour.
TypeId tool_choose_type(const ToolContext *context, Layer layer, Colour colour);

typedef struct {
    const char *name;
    // `cell` is the cell under the pointer, and `outward` is the normal of the face that was hit.
    void (*use)(ToolContext *context, Cell cell, Cell outward);
    int spacing; // During one drag, the tool skips any cell this close to a cell that it changed.
} Tool;

enum { TOOLS = 5 };

extern const Tool tools[TOOLS];
