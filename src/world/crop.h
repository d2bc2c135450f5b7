// Makes a world smaller, for those that come from a file and have no size to ask for.
#pragma once

#include "world/world.h"

// Keeps what stands in the middle `share` of its width and of its depth. None of its props may
// spin.
void world_crop(World *world, float share);
