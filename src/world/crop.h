// This module makes a world smaller. A sweep needs this for files, whose size is fixed.
#pragma once

#include "world/world.h"

// Keeps only the middle of the world: this `fraction` of its width and of its depth.
void world_crop(World *world, float fraction);
