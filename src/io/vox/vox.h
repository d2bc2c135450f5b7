// Loads and writes MagicaVoxel scenes. Errors do not name the file.
#pragma once

#include "base/progress.h"
#include "io/loaded_world.h"
#include "io/wire.h"

enum { VOX_MAX_BYTES = 1 << 30 };

// The type for palette index 12 is named "colour 12". That name carries the index through a save.
#define VOX_TYPE_PREFIX "colour "

// Loads the voxels as cells. Each palette colour in use becomes a terrain type.
bool vox_load_cells(LoadedWorld *loaded, GBytes *bytes, Progress *progress, GError **error);

// Loads each model as a mesh with its own type, and each placement of a model as a prop.
bool vox_load_models(LoadedWorld *loaded, GBytes *bytes, Progress *progress, GError **error);

// Loads the whole scene as the vertices of one mesh. The world receives only the notes.
bool vox_load_mesh(LoadedWorld *loaded, GBytes *bytes, Vector *vertices, GError **error);

// Writes the world's cells to `file`. It adds a phrase to `losses` for each thing that the format
// cannot hold.
bool vox_encode(const LoadedWorld *loaded, Wire *file, GPtrArray *losses, GError **error);
