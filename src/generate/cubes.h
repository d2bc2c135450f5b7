// The world `cubes:N` is the usual textbook example of instancing: a ring of spinning cubes.
#pragma once

#include "world/world.h"

enum { CUBES_MAX = 10000000 };

// Adds the cubes to an empty world, as props. Each cube gets a random solid type.
bool cubes_generate(World *world, int count, uint32_t seed, GError **error);
