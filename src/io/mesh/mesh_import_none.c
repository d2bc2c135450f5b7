#include "io/mesh/mesh_import.h"

bool mesh_import(G_GNUC_UNUSED LoadedWorld *loaded, const char *path,
                 G_GNUC_UNUSED ImportedMesh *mesh, GError **error) {
#ifdef __EMSCRIPTEN__
    return fail(error, MACHINE_LIMIT,
                "%s: OBJ and glTF files do not open in a browser. The desktop program can convert "
                "this file to a .fly file, which opens here",
                path);
#else
    return fail(error, MACHINE_LIMIT, "%s: this build has no Assimp, which reads such files", path);
#endif
}
