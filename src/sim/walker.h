// Walking, as a state machine. It knows no kind of ground by name: solid, liquid and movement cost
// all come from the type that each cell shares.
#pragma once

#include "world/world.h"

typedef enum { STANDING, JUMPING, DUCKING, SWIMMING, STANCES } Stance;

typedef struct {
    Stance stance;
    vec3s feet;
    float rising; // cells a second
    float eye_y;  // it follows the feet, smoothly
    float floor;  // nothing falls further
} Walker;

typedef struct {
    vec3s heading; // level; of length 1 for a walk
    bool jump, duck;
} Intent;

// On top of whatever is at this x and z.
Walker walker_start(const World *world, vec3s place);

void walker_tick(Walker *walker, const World *world, Intent intent);

const char *walker_stance_name(const Walker *walker);
