// Has Assimp read a mesh, and the files that it names, through input.h. So they are found in any
// letter case, may start with a byte order mark, are held to a limit, and are watched.
#pragma once

#include "world/world.h"

#include <assimp/scene.h>

// The caller releases the scene with aiReleaseImport. NULL on failure.
const struct aiScene *assimp_files_import(World *world, const char *path, unsigned steps,
                                          GError **error);
