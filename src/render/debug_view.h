// Ways to look at how a frame is drawn rather than at what it shows. A mode knows nothing of them:
// its own vertex shader is linked with other shading. shaders/lens.vert has the same numbers.
#pragma once

#include "flyweight/texture.h"

typedef enum {
    DEBUG_VIEW_NONE,
    DEBUG_VIEW_CALLS,
    DEBUG_VIEW_FLYWEIGHTS,
    DEBUG_VIEW_CHUNKS,
    DEBUG_VIEW_WIREFRAME,
    DEBUG_VIEW_OVERDRAW,
    DEBUG_VIEWS
} DebugView;

static const Colour DEBUG_VIEW_BACKDROP = {34, 44, 66, 255};

enum { DEBUG_VIEW_DRAW_NUMBER = 15 }; // the attribute

static const struct {
    const char *name, *label, *legend;
} debug_views[DEBUG_VIEWS] = {
    {"normal", "The world", "As it is meant to look."},
    {"calls", "Draw calls", "Each call has a colour: confetti for N, one colour for one."},
    {"flyweights", "Flyweights",
     "Each material record has a colour. In naive, every object has its own."},
    {"chunks", "Chunks and detail",
     "Blue is full detail; then green, yellow, pink and violet, each half of the last."},
    {"wireframe", "Wireframe", "Every triangle. See what merged and lod save."},
    {"overdraw", "Overdraw", "Dark red was shaded once, orange three times, yellow eight."},
};
