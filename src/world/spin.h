// Props that turn on the spot. A pose depends on the time alone, so any frame can be drawn again.
#pragma once

#include "world/world.h"

typedef struct {
    vec3s axis; // of length 1
    float phase, radians_per_second;
} Spin;

// Turns every spinning prop to where it is at `seconds`. False if the world has none.
bool spin_props(World *world, double seconds);
