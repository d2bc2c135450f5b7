// Loads an orthogonal Tiled map as a flat world. Each kind of tile in use becomes a terrain type.
// Each placed tile becomes a prop, one unit wide, and all the props share one quad mesh.
#pragma once

#include "base/progress.h"
#include "io/json.h"
#include "io/loaded_world.h"

// Fills an empty world from the tree that tiled_read made of `path`. Errors do not name the file.
bool tiled_load(LoadedWorld *loaded, const cJSON *map, const char *path, Progress *progress,
                GError **error);
