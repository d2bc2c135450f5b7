#include "io/source.h"

#include "base/text.h"
#include "io/type_file.h"
#include "io/vox.h"
#include "world/cubes.h"
#include "world/terrain.h"

#include <string.h>

enum { WORLD_FILE_MAX_BYTES = 1 << 30 };

static bool make_terrain(World *world, const WorldSource *source, int side, GError **error) {
    TerrainDesc desc = {
        .side = side, .height = source->height, .seed = source->seed, .threads = source->threads};
    return terrain_generate(world, &desc, error);
}

static bool make_cubes(World *world, const WorldSource *source, int count, GError **error) {
    return cubes_generate(world, count, source->seed, error);
}

typedef struct {
    const char *prefix;
    int most;
    bool (*make)(World *world, const WorldSource *source, int size, GError **error);
} Generator;

static const Generator generators[] = {
    {"terrain:", TERRAIN_MAX_SIDE, make_terrain},
    {"cubes:", CUBES_MAX, make_cubes},
};

static const Generator *generator_named(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(generators); i++)
        if (g_str_has_prefix(name, generators[i].prefix))
            return &generators[i];
    return NULL;
}

static bool parse_size(const Generator *generator, const char *name, int64_t *size,
                       GError **error) {
    g_autofree char *what = g_strconcat(generator->prefix, "N", NULL);
    return text_to_number(name + strlen(generator->prefix), what, 1, generator->most, size, error);
}

static bool load_file(World *world, const char *path, GError **error) {
    if (!files_has_extension(path, ".vox"))
        return fail(error, BAD_INPUT, "%s: %s; a world is terrain:N, cubes:N or a .vox file", path,
                    g_file_test(path, G_FILE_TEST_EXISTS) ? "unknown kind of file"
                                                          : "no such file or command");
    g_autoptr(GBytes) bytes = files_read(path, WORLD_FILE_MAX_BYTES, error);
    if (!bytes)
        return false;
    if (vox_load(world, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
        return true;
    g_prefix_error(error, "%s: ", path);
    return false;
}

static bool fill(World *world, const WorldSource *source, GError **error) {
    const Generator *generator = generator_named(source->name);
    if (!generator)
        return load_file(world, source->name, error);
    int64_t size = 0;
    return parse_size(generator, source->name, &size, error) &&
           type_file_load(&world->flyweights, BUILTIN_TYPES, error) &&
           (!source->types_path || type_file_load(&world->flyweights, source->types_path, error)) &&
           generator->make(world, source, (int)size, error);
}

World *source_open(const WorldSource *source, GError **error) {
    g_autoptr(World) world = world_new();
    return fill(world, source, error) ? g_steal_pointer(&world) : NULL;
}

char *source_resized(const char *name, bool larger) {
    const Generator *generator = generator_named(name);
    int64_t size = 0;
    if (!generator || !parse_size(generator, name, &size, NULL))
        return NULL;
    int64_t next = larger ? MIN(2 * size, generator->most) : size / 2;
    return next == size || next < 1 ? NULL : g_strdup_printf("%s%d", generator->prefix, (int)next);
}
