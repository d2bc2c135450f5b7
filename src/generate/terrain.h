// The world `terrain:N` is an island with hills, mountains, forests and rivers. The same seed
// always gives the same island. A large island also has inland seas and several mountain ranges.
#pragma once

#include "base/progress.h"
#include "world/world.h"

enum { TERRAIN_MAX_SIDE = 4096, TERRAIN_MAX_HEIGHT = 1024 };

typedef struct {
    int side;
    int height; // This is the height of the highest ground. With 0, the height depends on the side.
    uint32_t seed;
    int threads;
    Progress *progress;
} TerrainDesc;

// Fills an empty world. The world's types must be loaded first.
bool terrain_generate(World *world, const TerrainDesc *desc, GError **error);
