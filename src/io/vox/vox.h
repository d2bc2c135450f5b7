// MagicaVoxel scenes, taken in one of three ways. Errors do not name the file.
#pragma once

#include "base/progress.h"
#include "world/world.h"

enum { VOX_MAX_BYTES = 1 << 30, VOX_MAX_VOXELS = 250000000 };

// As cells. Each palette colour in use becomes a terrain type.
bool vox_load_cells(World *world, GBytes *bytes, Progress *progress, GError **error);

// As props. Each model is meshed once and becomes a type, and each placement is an instance.
bool vox_load_models(World *world, GBytes *bytes, Progress *progress, GError **error);

// As the vertices of one mesh. The world gets only the notes.
bool vox_load_mesh(World *world, GBytes *bytes, Vector *vertices, GError **error);
