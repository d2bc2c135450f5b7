#include "io/mesh/mesh_file.h"

#include "flyweight/shapes.h"
#include "io/input.h"
#include "io/mesh/mesh_import.h"
#include "io/vox/vox.h"

bool mesh_file_is(const char *path) {
    return files_has_extension(path, ".obj") || files_has_extension(path, ".gltf") ||
           files_has_extension(path, ".glb") || files_has_extension(path, ".vox");
}

static bool read_mesh(World *world, const char *path, MeshDraft *draft, GError **error) {
    if (!files_has_extension(path, ".vox"))
        return mesh_import(world, path, draft, error);
    g_autoptr(GBytes) bytes = input_read(world, path, VOX_MAX_BYTES, error);
    return bytes &&
           (vox_load_mesh(world, bytes, &draft->vertices, error) || input_blame(path, error));
}

bool mesh_file_share(World *world, const char *path, MeshId *id, GError **error) {
    Meshes *meshes = &world->flyweights.meshes;
    if (!mesh_file_is(path))
        return registry_find(&meshes->registry, path, &id->index) ||
               (shape_exists(path) ? shape_add(meshes, path, id, error)
                                   : fail(error, BAD_INPUT,
                                          "unknown mesh '%s' (there are cube, quad, " SHAPE_NAMES
                                          ", and .obj, .gltf, .glb and .vox files)",
                                          path));
    g_autofree char *name = files_identity(path);
    if (registry_find(&meshes->registry, name, &id->index))
        return true;
    MeshDraft draft = {.vertices = VECTOR_OF(Vertex, NULL)};
    bool ok = read_mesh(world, path, &draft, error) &&
              (draft.vertices.count > 0 || fail(error, BAD_INPUT, "%s: it has no triangles", path));
    if (ok) {
        mesh_fit_to_unit(draft.vertices.items, draft.vertices.count);
        MeshDesc desc = {draft.vertices.items, draft.vertices.count, draft.textures,
                         draft.texture_count, draft.two_sided};
        ok = meshes_add(meshes, name, &desc, id, error);
    }
    vector_free(&draft.vertices);
    return ok;
}
