// A grey image as terrain: pixel (column, row) is the column of cells at (x, z).
#pragma once

#include "io/source.h"

// Fills an empty world whose types are loaded.
bool heightmap_load(World *world, const WorldSource *source, GError **error);
