// Roams and builds, with no more than the actions that a user has.
#pragma once

#include "sim/action.h"

enum { AUTOPILOT_MAX_ACTIONS = 5 };

// What it does at this tick. Returns how many actions that is.
size_t autopilot_think(const World *world, CameraPose camera, uint32_t tick, Action *actions);
