// A user who does things at random, for the tests of editing.
#pragma once

#include "sim/sim.h"

// One action, with a bias towards those that change the world. Refusals are ignored.
void random_action(Sim *sim, const World *world, GRand *random);

// Uses a tool from straight above a column, as one step.
void use_tool_at(Sim *sim, const char *tool, int x, int z);

Sim *sim_over(World *world, Events *events, const Recording *replay);
