// Holds a picture against rays cast on the CPU, so that the modes cannot all be wrong together.
#pragma once

#include "gfx/target.h"
#include "render/mode.h"

typedef struct {
    size_t rays;
    size_t hits;  // rays that met something, in the world or in the picture
    size_t wrong; // rays whose pixel shows something else
} RayCheck;

// Compares depth at a scatter of pixels, and checks that each is its material in some light.
RayCheck ray_check(const World *world, const Camera *camera, const Picture *picture,
                   Shading shading);

// A ray that grazes an edge may fall either way.
static inline bool ray_check_passes(RayCheck rays) {
    return rays.wrong <= (rays.hits >= 10) + rays.hits / 100;
}
