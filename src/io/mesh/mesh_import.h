// Reads .obj, .gltf and .glb files. assimp_process.c implements this header, or mesh_import_none.c
// does in a build without Assimp.
#pragma once

#include "io/loaded_world.h"

typedef struct {
    Vector vertices;
    TextureId textures[MESH_MAX_SUBMESHES - 1];
    int texture_count;
    bool two_sided;
} ImportedMesh;

// Reads the whole scene as one mesh, and adds the mesh's textures to the world.
bool mesh_import(LoadedWorld *loaded, const char *path, ImportedMesh *mesh, GError **error);
