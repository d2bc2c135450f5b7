// `cubes:N`, the textbook case: loose cubes in a ring, each spinning in its own way.
#pragma once

#include "world/world.h"

enum { CUBES_MAX = 10000000 };

// Adds the props to an empty world, using each of its solid cube types.
bool cubes_generate(World *world, int count, uint32_t seed, GError **error);
