// Meshes by name or path. Each is read once, and shared from then on.
#pragma once

#include "world/world.h"

// A built-in mesh's name, or the path of an .obj, .gltf, .glb or .vox file. A file's mesh is scaled
// so that its longest side is 1, and stands on the origin.
bool mesh_file_share(World *world, const char *path, MeshId *id, GError **error);

// Whether the name has one of those extensions.
bool mesh_file_is(const char *path);
