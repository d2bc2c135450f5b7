#include "io/mesh/mesh_import.h"

bool mesh_import(G_GNUC_UNUSED World *world, const char *path, G_GNUC_UNUSED MeshDraft *draft,
                 GError **error) {
    return fail(error, MACHINE_LIMIT, "%s: reading it needs Assimp, and this build has none", path);
}
