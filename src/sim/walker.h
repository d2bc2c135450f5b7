// A Walker is a person on foot, written as a state machine (the State pattern). It never tests for
// a kind of ground, but reads `solid`, `liquid` and `movement_cost` from each cell's type.
#pragma once

#include "world/world.h"

typedef enum { STANDING, JUMPING, DUCKING, SWIMMING, WALK_STATES } WalkState;

typedef struct {
    WalkState state;
    vec3s feet;
    float velocity_y; // This is in cells per second.
    float eye_y;      // The height of the eye follows the feet smoothly.
    float floor;      // The walker cannot fall below this height.
} Walker;

typedef struct {
    vec3s direction; // This is horizontal. Length 1 gives the normal walking speed.
    bool jump, duck;
} WalkInput;

// Returns a walker that stands on the highest cell at the x and z of `position`.
Walker walker_start(const World *world, vec3s position);

void walker_tick(Walker *walker, const World *world, WalkInput input);

const char *walker_state_name(const Walker *walker);
