// This module spins props. A rotation depends only on the time, so any frame can be drawn again.
#pragma once

#include "world/world.h"

typedef struct {
    vec3s axis; // The axis has length 1.
    float phase, radians_per_second;
} Spin;

// Sets each spinning prop to its rotation at `seconds`. Returns false if no prop spins.
bool spin_props(World *world, double seconds);
