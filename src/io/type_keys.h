// Reads the keys of one type in a types file.
#pragma once

#include "io/json.h"
#include "io/loaded_world.h"

// Changes only the fields of `type` that the entry has a key for. `path` is that of the types file.
bool type_keys_apply(LoadedWorld *loaded, const char *path, const cJSON *entry, TerrainType *type,
                     GError **error);
