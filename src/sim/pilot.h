// Moves the camera: in flight, or on foot.
#pragma once

#include "sim/action.h"
#include "sim/walker.h"

typedef struct {
    const World *world;
    CameraPose before, now; // at the last two ticks
    float speed;            // of flight, in cells a second
    vec3s thrust;
    bool walking;
    Walker walker;
} Pilot;

// Over a terrain, a flying camera is kept out of the ground.
Pilot pilot_start(const World *world, CameraPose camera);

// Takes the actions from ACTION_ORBIT to ACTION_WALK.
bool pilot_do(Pilot *pilot, Action action, GError **error);

void pilot_tick(Pilot *pilot);
