// Holds a picture against rays cast on the CPU, so that the modes cannot all be wrong together.
#pragma once

#include "draw/mode.h"
#include "gfx/target.h"

typedef struct {
    size_t rays;
    size_t hits;  // rays that met something, in the world or in the picture
    size_t wrong; // rays whose pixel shows something else
} Testimony;

// Compares depth at a scatter of pixels, and checks that each is its material in some light.
Testimony witness_check(const World *world, const View *view, const Picture *picture,
                        Shading shading);

// A ray that grazes an edge may fall either way.
static inline bool testimony_passes(Testimony testimony) {
    return testimony.wrong <= (testimony.hits >= 10) + testimony.hits / 100;
}
