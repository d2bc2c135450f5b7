// Occlusion culling by the skyline. The view is cut into thin upright wedges, and each is walked
// outwards over the bedrock, keeping the steepest line of sight that the ground has blocked so far.
// It is worked out afresh from each frame's own camera, so it is never a frame behind.
#pragma once

#include "mesher/bedrock.h"

enum { HORIZON_WEDGES = 256, HORIZON_STEPS = 192 };

typedef struct {
    bool usable;
    vec3s eye;
    vec2s ahead, right; // level, as (x, z)
    float half_width;   // of all the wedges, one cell ahead
    float floor;
    int steps;
    // Rise over distance ahead. Anything past step s, and under this line, is hidden.
    float slopes[HORIZON_STEPS][HORIZON_WEDGES];
} Horizon;

// The eye must be in open air, with its near plane clear of the ground. `half_width` is the tangent
// of half the view's width, and `far` how far ahead the world reaches.
void horizon_build(Horizon *horizon, const Bedrock *bedrock, vec3s eye, vec3s forward,
                   float half_width, float far);

// The height up to which everything in the box is hidden, or -INFINITY.
float horizon_hides_below(const Horizon *horizon, Box box);
