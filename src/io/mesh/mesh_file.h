// Finds a mesh by its name or path. A mesh file is read once, and is shared from then on.
#pragma once

#include "io/loaded_world.h"

#define MESH_EXTENSIONS ".obj .gltf .glb .vox"

// `path` is the name of a built-in mesh, or the path of a mesh file. A mesh from a file is scaled
// so that its longest side is 1, and it is moved so that it stands on the origin.
bool mesh_file_share(LoadedWorld *loaded, const char *path, MeshId *id, GError **error);
