// Terrain types from JSON. docs/types.md describes the file.
#pragma once

#include "base/files.h"
#include "flyweight/flyweights.h"

#define BUILTIN_TYPES BUILTIN "assets/types.json"

// Adds the file's types, with their materials and textures. A known name is replaced.
bool type_file_load(Flyweights *flyweights, const char *path, GError **error);
