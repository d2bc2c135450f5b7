#include "io/mesh/mesh_import.h"

bool mesh_import(G_GNUC_UNUSED LoadedWorld *loaded, const char *path,
                 G_GNUC_UNUSED ImportedMesh *mesh, GError **error) {
    return fail(error, MACHINE_LIMIT, "%s: this build has no Assimp, which reads such files", path);
}
