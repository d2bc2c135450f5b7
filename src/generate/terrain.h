// `terrain:N`: an island of hills, peaks, woods and rivers, the same for the same seed. Large
// ones have inland seas and many ranges.
#pragma once

#include "base/progress.h"
#include "world/world.h"

enum { TERRAIN_MAX_SIDE = 4096, TERRAIN_MAX_HEIGHT = 1024 };

typedef struct {
    int side;
    int height; // of the highest ground; 0 suits it to the side
    uint32_t seed;
    int threads;
    Progress *progress;
} TerrainDesc;

// Fills an empty world whose types are loaded.
bool terrain_generate(World *world, const TerrainDesc *desc, GError **error);
