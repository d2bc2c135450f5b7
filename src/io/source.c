#include "io/source.h"

#include "base/text.h"
#include "generate/cubes.h"
#include "generate/spawn.h"
#include "generate/terrain.h"
#include "generate/tiles.h"
#include "io/fly/fly.h"
#include "io/heightmap.h"
#include "io/input.h"
#include "io/mesh/mesh_file.h"
#include "io/tiled/tiled.h"
#include "io/tiled/tiled_document.h"
#include "io/type_file.h"
#include "io/vox/vox.h"
#include "world/raycast.h"

// The size that follows a generator's name, which source_open has checked.
static int size_in(const char *name) {
    return (int)g_ascii_strtoll(strchr(name, ':') + 1, NULL, 10);
}

static bool load_users_types(World *world, const WorldSource *source, GError **error) {
    return !source->types_path || type_file_load(world, source->types_path, error);
}

static bool load_all_types(World *world, const WorldSource *source, GError **error) {
    return type_file_load(world, BUILTIN_TYPES, error) && load_users_types(world, source, error);
}

static bool load_terrain(World *world, const WorldSource *source, GError **error) {
    TerrainDesc desc = {size_in(source->name), source->height, source->seed, source->threads,
                        source->progress};
    return load_all_types(world, source, error) && terrain_generate(world, &desc, error);
}

static bool load_tiles(World *world, const WorldSource *source, GError **error) {
    return load_all_types(world, source, error) &&
           tiles_generate(world, size_in(source->name), source->seed, source->progress, error);
}

static bool load_cubes(World *world, const WorldSource *source, GError **error) {
    return load_all_types(world, source, error) &&
           cubes_generate(world, size_in(source->name), source->seed, error);
}

static bool load_heightmap(World *world, const WorldSource *source, GError **error) {
    return load_all_types(world, source, error) && heightmap_load(world, source, error);
}

static bool load_forest(World *world, const WorldSource *source, GError **error) {
    static const Colour PALE_GROUND = {205, 217, 196, 255};
    TerrainType prototype = TYPE_DEFAULT;
    prototype.name = "mesh";
    prototype.scale = (Range){3, 4};
    prototype.variety = 0.12f;
    TypeId id;
    if (!mesh_file_share(world, source->name, &prototype.mesh, error))
        return false;
    world->sky = PALE_GROUND;
    world->mesh_triangles = meshes_get(&world->flyweights.meshes, prototype.mesh)->vertex_count / 3;
    return types_define(&world->flyweights.types, &prototype, &id, error) &&
           load_users_types(world, source, error) &&
           spawn_forest(world, id, MAX(1, source->count), source->seed, error);
}

static bool load_vox(World *world, const WorldSource *source, GError **error) {
    if (source->count > 0)
        return load_forest(world, source, error);
    g_autoptr(GBytes) bytes = input_read(world, source->name, VOX_MAX_BYTES, error);
    return bytes &&
           ((source->models ? vox_load_models : vox_load_cells)(world, bytes, source->progress,
                                                                error) ||
            input_blame(source->name, error)) &&
           load_users_types(world, source, error);
}

static bool load_tiled(World *world, const WorldSource *source, GError **error) {
    g_autoptr(cJSON) map = tiled_read(world, source->name, error);
    return map &&
           (tiled_load(world, map, source->name, source->progress, error) ||
            input_blame(source->name, error)) &&
           load_users_types(world, source, error);
}

static bool load_fly(World *world, const WorldSource *source, GError **error) {
    g_auto(Recording) own = recording_new();
    Recording *recording = source->replay ? source->replay : &own;
    g_autoptr(GBytes) bytes = input_read(world, source->name, INT32_MAX, error);
    return bytes &&
           (fly_load(world, bytes, recording, source->progress, error) ||
            input_blame(source->name, error)) &&
           load_users_types(world, source, error);
}

typedef struct {
    const char *pattern; // a generator's prefix, or a file's extension
    bool (*load)(World *world, const WorldSource *source, GError **error);
    int max; // a generator's largest size
} Kind;

static const Kind kinds[] = {
    {"terrain:", load_terrain, TERRAIN_MAX_SIDE},
    {"tiles:", load_tiles, TILES_MAX_SIDE},
    {"cubes:", load_cubes, CUBES_MAX},
    {".fly", load_fly, 0},
    {".vox", load_vox, 0},
    {".tmx", load_tiled, 0},
    {".tmj", load_tiled, 0},
    {".json", load_tiled, 0},
    {".tsx", load_tiled, 0}, // to be told that it is no map
    {".tsj", load_tiled, 0},
    {".png", load_heightmap, 0},
    {".jpg", load_heightmap, 0},
    {".jpeg", load_heightmap, 0},
    {".obj", load_forest, 0},
    {".gltf", load_forest, 0},
    {".glb", load_forest, 0},
};

static const Kind *kind_of(const char *name) {
    for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS(kinds); kind++)
        if (kind->max ? g_str_has_prefix(name, kind->pattern)
                      : files_has_extension(name, kind->pattern))
            return kind;
    return NULL;
}

WorldSource source_renamed(WorldSource source, const char *name) {
    const Kind *kind = kind_of(name);
    source.name = name;
    source.replay = NULL;
    source.count = mesh_file_is(name) ? source.count : 0;
    source.models &= kind && kind->load == load_vox && source.count == 0;
    return source;
}

static bool check(const Kind *kind, const WorldSource *source, GError **error) {
    const char *name = source->name;
    if (!kind)
        return fail(
            error, BAD_INPUT,
            "%s: %s; a world is terrain:N, tiles:N, cubes:N, or a .fly, .vox, .tmx, .tmj, .json, "
            ".png, .jpg, .obj, .gltf or .glb file",
            name,
            g_file_test(name, G_FILE_TEST_EXISTS) ? "unknown kind of file"
                                                  : "no such file or command");
    if (source->replay && kind->load != load_fly)
        return fail(error, BAD_INPUT, "%s: only a .fly file can be replayed", name);
    WorldSource applicable = source_renamed(*source, name);
    if (applicable.count != source->count)
        return fail(error, BAD_INPUT, "--count plants a mesh or a .vox file, and %s is neither",
                    name);
    if (applicable.models != source->models)
        return fail(error, BAD_INPUT, "--models is for a .vox file, without --count");
    g_autofree char *what = g_strconcat(kind->pattern, "N", NULL);
    return !kind->max ||
           text_to_number(name + strlen(kind->pattern), what, 1, kind->max, &(int64_t){0}, error);
}

World *source_open(const WorldSource *source, GError **error) {
    const Kind *kind = kind_of(source->name);
    g_autoptr(World) world = world_new();
    progress_stage(source->progress, "Reading", 0);
    bool ok = check(kind, source, error) && kind->load(world, source, error) &&
              (world_finish_loading(world, error) || input_blame(source->name, error));
    if (ok && kind->load != load_fly)
        world->front = world_best_side(world);
    progress_end(source->progress);
    return ok ? g_steal_pointer(&world) : NULL;
}

SourceSize source_size(const WorldSource *source) {
    const Kind *kind = kind_of(source->name);
    if (kind && kind->max)
        return (SourceSize){size_in(source->name), kind->max, kind->load != load_cubes};
    bool forest = kind && (source->count > 0 || kind->load == load_forest);
    return forest ? (SourceSize){MAX(1, source->count), WORLD_MAX_PROPS, false} : (SourceSize){0};
}

char *source_resize(WorldSource *source, int size) {
    const Kind *kind = kind_of(source->name);
    if (kind->max)
        return g_strdup_printf("%s%d", kind->pattern, size);
    source->count = size;
    return g_strdup(source->name);
}
