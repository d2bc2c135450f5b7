// A debug view shows how a frame is drawn, instead of what the world looks like. The modes do not
// know about debug views: the renderer joins a mode's own vertex shader with other shading files.
// shaders/debug_view.vert and debug_view.frag use the numbers of this enum.
#pragma once

#include "base/colour.h"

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

enum { DEBUG_VIEW_DRAW_NUMBER = 15 }; // the location of the attribute `draw_number`

static const struct {
    const char *name, *label, *legend;
} debug_views[DEBUG_VIEWS] = {
    {"normal", "The world", "This is the normal picture."},
    {"calls", "Draw calls", "Each draw call has its own colour."},
    {"flyweights", "Flyweights",
     "Each material record has its own colour. In naive, every object has its own record."},
    {"chunks", "Chunks and detail",
     "Blue has full detail. Green, yellow, pink and violet each halve the detail."},
    {"wireframe", "Wireframe", "This shows the edges of every triangle."},
    {"overdraw", "Overdraw",
     "A dark red pixel was shaded once, an orange pixel 3 times and a yellow pixel 8 times."},
};
