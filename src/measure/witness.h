// Holds a picture against rays cast on the CPU, so that the modes cannot all be wrong together.
#pragma once

#include "gfx/target.h"
#include "sim/view.h"

typedef struct {
    size_t rays;
    size_t hits;  // rays that met something, in the world or in the picture
    size_t wrong; // rays whose pixel shows something else
} Testimony;

// Compares depth at a scatter of pixels. With `plain_colours` it also checks that each pixel is
// its material, in some shade.
Testimony witness_check(const World *world, const View *view, const Picture *picture,
                        bool plain_colours);

// A ray that grazes an edge may fall either way.
static inline bool testimony_passes(Testimony testimony) {
    return testimony.wrong <= (testimony.hits >= 10) + testimony.hits / 100;
}
