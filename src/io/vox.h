// MagicaVoxel scenes as worlds. Each palette colour in use becomes a terrain type.
#pragma once

#include "world/world.h"

// Fills an empty world from a file's bytes. Errors do not name the file.
bool vox_load(World *world, const uint8_t *data, size_t size, GError **error);
