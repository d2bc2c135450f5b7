// Writes a world's cells as a MagicaVoxel scene.
#pragma once

#include "world/world.h"

// Adds to `losses` a phrase for each thing that the format cannot hold.
bool vox_export(const World *world, const char *path, GPtrArray *losses, GError **error);
