// The autopilot flies over the world and edits it. It uses only the actions that a user has.
#pragma once

#include "sim/action.h"

enum { AUTOPILOT_MAX_ACTIONS = 5 };

// Writes the autopilot's actions for this tick into `actions`, and returns how many there are.
size_t autopilot_choose_actions(const World *world, CameraPose pose, uint32_t tick,
                                Action *actions);
