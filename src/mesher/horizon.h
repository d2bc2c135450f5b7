// This module does occlusion culling with a horizon: it finds what is hidden behind the terrain.
//
// The view is divided into thin vertical sectors, like slices of a cake with the eye at its centre.
// The code steps outwards through each sector, and remembers the steepest line of sight that the
// ground has blocked so far. The horizon is built again for each frame, from that frame's camera.
#pragma once

#include "mesher/occluder_map.h"

enum { HORIZON_SECTORS = 256, HORIZON_STEPS = 192 };

typedef struct {
    bool usable;
    vec3s eye;
    vec2s ahead, right; // These are horizontal directions, stored as (x, z).
    float half_width;   // This is half the width of all the sectors together, at distance 1.
    float floor;
    int steps;
    // A slope is height divided by distance. Beyond step s, everything under slopes[s] is hidden.
    float slopes[HORIZON_STEPS][HORIZON_SECTORS];
} Horizon;

// The near plane must not cut the ground. `half_width` is the tangent of half the horizontal field
// of view, and `max_distance` is the distance to the far end of the world.
void horizon_build(Horizon *horizon, const OccluderMap *occluders, vec3s eye, vec3s forward,
                   float half_width, float max_distance);

// Returns the height below which everything in the box is hidden, or -INFINITY.
float horizon_hides_below(const Horizon *horizon, Box box);
