// Orthogonal Tiled maps as flat worlds. Each tile in use is a terrain type, and each placed tile a
// prop on the one shared quad, whose transform holds its flips. A tile is one unit wide.
#pragma once

#include "base/progress.h"
#include "io/json.h"
#include "world/world.h"

// Fills an empty world from a tree that tiled_document.h read from `path`. Errors do not name it.
bool tiled_load(World *world, const cJSON *map, const char *path, Progress *progress,
                GError **error);
