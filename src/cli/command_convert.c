#include "cli/cli.h"

#include "base/files.h"
#include "io/fly/fly.h"
#include "io/vox/vox_export.h"

#include <stdio.h>

bool command_convert(const Options *options, GError **error) {
    const char *path = options->out;
    bool to_vox = path && files_has_extension(path, ".vox");
    if (!to_vox && !(path && files_has_extension(path, ".fly")))
        return fail(error, BAD_INPUT, "convert needs -o and a file name that ends in .fly or .vox");
    // Only what convert itself made can be made again.
    if (!options->force && files_size(path) > 0 && (to_vox || fly_kind_of(path) != FLY_CONVERTED))
        return fail(error, BAD_INPUT,
                    "%s already exists, and may be an original: name another file, or add --force",
                    path);
    g_autoptr(World) world = session_load_world(&options->source, error);
    if (!world || !to_vox)
        return world && fly_save(world, path, FLY_CONVERTED, error);
    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
    if (!vox_export(world, path, losses, error))
        return false;
    for (guint i = 0; i < losses->len; i++)
        fprintf(stderr, "flyweight: note: .vox cannot hold %s\n", (const char *)losses->pdata[i]);
    return true;
}
