// `tiles:N`, the classic tile map: one layer of grass, hill and river tiles, under a forest.
#pragma once

#include "base/progress.h"
#include "world/world.h"

enum { TILES_MAX_SIDE = 4096 };

// Fills an empty world whose types are loaded.
bool tiles_generate(World *world, int side, uint32_t seed, Progress *progress, GError **error);
