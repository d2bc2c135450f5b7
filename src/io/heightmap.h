// Loads a grey image as terrain. The pixel at (column, row) sets the ground's height at (x, z).
#pragma once

#include "io/source.h"

// Fills an empty world whose types are already loaded.
bool heightmap_load(LoadedWorld *loaded, const WorldSource *source, GError **error);
