// Ways to look at how a frame is drawn rather than at what it shows. A mode knows nothing of them:
// its own vertex shader is linked with other shading. shaders/lens.vert has the same numbers.
#pragma once

#include "flyweight/texture.h"

typedef enum {
    LENS_NONE,
    LENS_CALLS,
    LENS_FLYWEIGHTS,
    LENS_CHUNKS,
    LENS_WIREFRAME,
    LENS_OVERDRAW,
    LENSES
} Lens;

static const Colour LENS_BACKDROP = {34, 44, 66, 255};

enum { LENS_DRAW_NUMBER = 15 }; // the attribute

static const struct {
    const char *name, *label, *legend;
} lenses[LENSES] = {
    {"normal", "The world", "As it is meant to look."},
    {"calls", "Draw calls", "Each call has a colour: confetti for N, one colour for one."},
    {"flyweights", "Flyweights",
     "Each material record has a colour. In naive, every object has its own."},
    {"chunks", "Chunks and detail",
     "Blue is full detail; then green, yellow, pink and violet, each half of the last."},
    {"wireframe", "Wireframe", "Every triangle. See what merged and lod save."},
    {"overdraw", "Overdraw", "Dark red was shaded once, orange three times, yellow eight."},
};
