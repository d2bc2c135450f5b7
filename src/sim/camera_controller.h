// The camera controller turns actions into camera movement, for both flying and walking.
#pragma once

#include "sim/action.h"
#include "sim/walker.h"

typedef struct {
    const World *world;
    CameraPose before, now; // These are the poses at the last two ticks.
    float speed;            // This is the flying speed, in cells per second.
    vec3s thrust;
    bool walking;
    Walker walker;
} CameraController;

CameraController controller_create(const World *world, CameraPose pose);

// Performs one of the actions from ACTION_ORBIT to ACTION_TOGGLE_WALK.
bool controller_do(CameraController *controller, Action action, GError **error);

void controller_tick(CameraController *controller);
