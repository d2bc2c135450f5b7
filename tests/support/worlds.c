#include "support/worlds.h"

#include "io/type_file.h"

LoadedWorld *load_world(const char *name, uint32_t seed) {
    g_autoptr(GError) error = NULL;
    LoadedWorld *loaded = source_load(&(WorldSource){.name = name, .seed = seed}, &error);
    g_assert_no_error(error);
    return loaded;
}

World *open_world(const char *name, uint32_t seed) {
    g_autoptr(LoadedWorld) loaded = load_world(name, seed);
    return g_steal_pointer(&loaded->world);
}

World *empty_world(void) {
    g_autoptr(LoadedWorld) loaded = loaded_world_new(world_new());
    g_assert_true(type_file_load(loaded, BUILTIN_TYPES, NULL));
    return g_steal_pointer(&loaded->world);
}

void random_edit(World *world, GRand *random) {
    Cell from = {g_rand_int_range(random, -12, 34), g_rand_int_range(random, -8, 6),
                 g_rand_int_range(random, -12, 34)};
    Cell size = {g_rand_int_range(random, 1, 40), g_rand_int_range(random, 1, 8),
                 g_rand_int_range(random, 1, 14)};
    TypeId type = g_rand_int_range(random, 0, 6);
    double density = g_rand_boolean(random) ? 1 : 0.3;
    for (int y = 0; y < size.y; y++)
        for (int z = 0; z < size.z; z++)
            for (int x = 0; x < size.x; x++)
                if (g_rand_double(random) < density)
                    g_assert_true(
                        world_set(world, cell_step(from, (Cell){x, y, z}, 1), type, NULL));
}

World *random_world(GRand *random) {
    World *world = empty_world();
    for (int i = 0; i < 12 || world_count_cells(world) == 0; i++)
        random_edit(world, random);
    return world;
}

TypeId type_named(const World *world, const char *name) {
    TypeId id = TYPE_AIR;
    g_assert_true(registry_find(&world->flyweights.types.registry, name, &id));
    return id;
}

// The first answer is kept, because parsing a command line changes the program's name.
const char *scratch_folder(void) {
    static const char *folder;
    if (!folder) {
        g_autofree char *program = g_path_get_basename(g_get_prgname());
        folder = g_build_filename(SCRATCH_ROOT, program, NULL);
    }
    return folder;
}

char *scratch_file(const char *name, const void *data, gssize size) {
    char *path = g_build_filename(scratch_folder(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    g_assert_true(g_file_set_contents(path, data, size, NULL));
    return path;
}
