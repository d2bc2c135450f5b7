// Reads .obj, .gltf and .glb files. The build picks mesh_import_assimp.c, or mesh_import_none.c
// where there is no Assimp.
#pragma once

#include "world/world.h"

typedef struct {
    Vector vertices;
    TextureId textures[MESH_MAX_SUBMESHES - 1];
    int texture_count;
    bool two_sided;
} MeshDraft;

// The whole scene as one mesh. Its textures join the world's.
bool mesh_import(World *world, const char *path, MeshDraft *draft, GError **error);
