// The steps that read a mesh file with Assimp. They all run in the child process that
// assimp_process.c starts.
#pragma once

#include "io/mesh/mesh_import.h"

#include <assimp/scene.h>
#include <stdatomic.h>

typedef struct {
    LoadedWorld *loaded;             // receives the textures, the notes and the list of files
    const char *path;                // of the mesh file
    char *mtl_path;                  // of the last .mtl file that was read, or NULL
    GHashTable *undefined_materials; // while parsing: names from usemtl that had no newmtl yet
    bool is_obj;                     // otherwise the file is glTF
    atomic_size_t bytes_read;        // from the mesh file and the files that it names
} MeshSource;

// Lets Assimp parse the file. Returns NULL on failure. Free the scene with aiReleaseImport.
const struct aiScene *assimp_parse(MeshSource *source, GError **error);

// Returns the path of a file that the mesh file names. The caller frees the path.
char *assimp_find_file(const MeshSource *source, const char *name);

// Rewrites an .obj file, or an .mtl file, into a form that Assimp reads correctly and quickly.
GBytes *assimp_rewrite_text(MeshSource *source, const char *path, GBytes *bytes, GError **error);

// Notes the features of a .gltf or .glb file that are not drawn.
void assimp_note_gltf_features(MeshSource *source, GBytes *bytes);

// Joins all the triangles of the scene into one mesh. Errors do not name the file.
bool assimp_flatten(const MeshSource *source, const struct aiScene *scene, ImportedMesh *mesh,
                    GError **error);
