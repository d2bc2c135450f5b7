// The keys of one type in a types file.
#pragma once

#include "io/json.h"
#include "world/world.h"

// Changes `type` as the entry says, and leaves the rest of it alone. `path` is the types file's.
bool type_keys_apply(World *world, const char *path, const cJSON *entry, TerrainType *type,
                     GError **error);
