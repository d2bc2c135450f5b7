// Loads terrain types from a JSON file. docs/types.md describes the file.
#pragma once

#include "base/files.h"
#include "io/json.h"
#include "io/loaded_world.h"

#define BUILTIN_TYPES BUILTIN "assets/types.json"

// Adds the file's types, with their meshes, materials and textures. If the world already has a
// type with the same name, that type is changed.
bool type_file_load(LoadedWorld *loaded, const char *path, GError **error);

// Does the same for JSON that is already parsed. Errors do not name the file.
bool type_file_apply(LoadedWorld *loaded, const cJSON *root, const char *path, GError **error);

// Call this after the world is generated. It notes each new type that the generator did not place.
void type_file_note_unplaced(LoadedWorld *loaded);
