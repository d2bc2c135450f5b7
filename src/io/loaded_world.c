#include "io/loaded_world.h"

LoadedWorld *loaded_world_new(World *world) {
    LoadedWorld loaded = {.world = world,
                          .notes = g_ptr_array_new_with_free_func(g_free),
                          .files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                          .expected_types = g_array_new(false, false, sizeof(TypeId)),
                          .tile_box = BOX_EMPTY};
    return g_memdup2(&loaded, sizeof loaded);
}

void loaded_world_free(LoadedWorld *loaded) {
    if (!loaded)
        return;
    world_free(loaded->world);
    g_ptr_array_unref(loaded->notes);
    g_hash_table_unref(loaded->files);
    g_array_unref(loaded->expected_types);
    g_free(loaded->origin);
    g_bytes_unref(loaded->vox_palette);
    g_free(loaded);
}
