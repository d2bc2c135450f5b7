// Terrain types from JSON. docs/types.md describes the file.
#pragma once

#include "base/files.h"
#include "io/json.h"
#include "world/world.h"

#define BUILTIN_TYPES BUILTIN "assets/types.json"

// Adds the file's types, with their meshes, materials and textures. One with a known name changes
// that type.
bool type_file_load(World *world, const char *path, GError **error);

// The same, from the file's tree. Errors do not name the file.
bool type_file_apply(World *world, const cJSON *root, const char *path, GError **error);
