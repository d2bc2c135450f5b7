// The world `tiles:N` is a classic tile map: one layer of grass, hill and river tiles, with trees.
#pragma once

#include "base/progress.h"
#include "world/world.h"

enum { TILES_MAX_SIDE = 4096 };

// Fills an empty world. The world's types must be loaded first.
bool tiles_generate(World *world, int side, uint32_t seed, Progress *progress, GError **error);
