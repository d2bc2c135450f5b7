#include "io/mesh/mesh_file.h"

#include "flyweight/shapes.h"
#include "io/input.h"
#include "io/mesh/mesh_import.h"
#include "io/vox/vox.h"

static bool read_mesh(LoadedWorld *loaded, const char *path, ImportedMesh *mesh, GError **error) {
    if (!files_has_extension(path, ".vox"))
        return mesh_import(loaded, path, mesh, error);
    g_autoptr(GBytes) bytes = input_read(loaded, path, VOX_MAX_BYTES, error);
    return bytes &&
           (vox_load_mesh(loaded, bytes, &mesh->vertices, error) || fail_at(error, "%s: ", path));
}

bool mesh_file_share(LoadedWorld *loaded, const char *path, MeshId *id, GError **error) {
    Meshes *meshes = &loaded->world->flyweights.meshes;
    if (!files_has_extension(path, MESH_EXTENSIONS))
        return registry_find(&meshes->registry, path, &id->index) ||
               (shape_exists(path) ? shape_add(meshes, path, id, error)
                                   : fail(error, BAD_INPUT,
                                          "unknown mesh '%s' (there are cube, quad, " SHAPE_NAMES
                                          ", and .obj, .gltf, .glb and .vox files)",
                                          path));
    g_autofree char *name = files_identity(path);
    if (registry_find(&meshes->registry, name, &id->index))
        return true;
    ImportedMesh mesh = {.vertices = VECTOR_OF(Vertex, NULL)};
    bool ok =
        read_mesh(loaded, path, &mesh, error) &&
        (mesh.vertices.count > 0 || fail(error, BAD_INPUT, "%s: the file has no triangles", path));
    if (ok) {
        mesh_fit_to_unit(mesh.vertices.items, mesh.vertices.count);
        MeshDesc desc = {mesh.vertices.items, mesh.vertices.count, mesh.textures,
                         mesh.texture_count, mesh.two_sided};
        ok = meshes_add(meshes, name, &desc, id, error);
    }
    vector_free(&mesh.vertices);
    return ok;
}
