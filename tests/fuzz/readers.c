// A libFuzzer target for each reader that we wrote. READER picks one: vox, tmx, tmj or types.
// scripts/fuzz runs it, in a folder with a sheet.png and a set.tsx for maps to name.
#include "generate/tiles.h"
#include "io/tiled/tiled.h"
#include "io/tiled/tiled_document.h"
#include "io/type_file.h"
#include "io/vox/vox.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool read_into(LoadedWorld *loaded, const char *reader, GBytes *bytes) {
    if (strcmp(reader, "vox") == 0)
        return (g_bytes_get_size(bytes) % 2 ? vox_load_models : vox_load_cells)(loaded, bytes, NULL,
                                                                                NULL);
    if (strcmp(reader, "types") == 0) {
        g_autoptr(cJSON) root = json_parse(bytes, "types.json", NULL);
        return root && type_file_apply(loaded, root, "types.json", NULL) &&
               tiles_generate(loaded->world, 4, 1, NULL, NULL);
    }
    const char *path = strcmp(reader, "tmj") == 0 ? "map.tmj" : "map.tmx";
    g_autoptr(cJSON) map = tiled_parse(bytes, path, NULL);
    return map && tiled_load(loaded, map, path, NULL, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *copy = g_malloc0(size + 1); // files_read ends its bytes with a NUL too
    g_autoptr(GBytes) bytes = g_bytes_new_take(memcpy(copy, data, size), size);
    g_autoptr(LoadedWorld) loaded = loaded_world_new(world_new());
    if (size > 0 && read_into(loaded, g_getenv("READER"), bytes) &&
        world_finish_loading(loaded->world, NULL))
        g_assert_true(world_count_types(loaded->world) > 0 &&
                      !box_is_empty(world_box(loaded->world)));
    return 0;
}
