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

// Returns the N of a name such as "terrain:N". source_load has already checked it.
static int size_in(const char *name) {
    return (int)g_ascii_strtoll(strchr(name, ':') + 1, NULL, 10);
}

static bool load_users_types(LoadedWorld *loaded, const WorldSource *source, GError **error) {
    return !source->types_path || type_file_load(loaded, source->types_path, error);
}

static bool load_terrain(LoadedWorld *loaded, const WorldSource *source, GError **error) {
    TerrainDesc desc = {size_in(source->name), source->height, source->seed, source->threads,
                        source->progress};
    return terrain_generate(loaded->world, &desc, error);
}

static bool load_tiles(LoadedWorld *loaded, const WorldSource *source, GError **error) {
    return tiles_generate(loaded->world, size_in(source->name), source->seed, source->progress,
                          error);
}

static bool load_cubes(LoadedWorld *loaded, const WorldSource *source, GError **error) {
    return cubes_generate(loaded->world, size_in(source->name), source->seed, error);
}

static bool load_forest(LoadedWorld *loaded, const WorldSource *source, GError **error) {
    static const Colour PALE_GROUND = {205, 217, 196, 255};
    TerrainType prototype = TYPE_DEFAULT;
    prototype.name = "mesh";
    prototype.scale = (Range){3, 4};
    prototype.variety = 0.12f;
    TypeId id;
    if (!mesh_file_share(loaded, source->name, &prototype.mesh, error))
        return false;
    loaded->world->sky = PALE_GROUND;
    loaded->mesh_triangles =
        meshes_get(&loaded->world->flyweights.meshes, prototype.mesh)->vertex_count / 3;
    return types_define(&loaded->world->flyweights.types, &prototype, &id, error) &&
           load_users_types(loaded, source, error) &&
           spawn_forest(loaded->world, id, MAX(1, source->count), source->seed, error);
}

static bool load_vox(LoadedWorld *loaded, const WorldSource *source, GError **error) {
    g_autoptr(GBytes) bytes = input_read(loaded, source->name, VOX_MAX_BYTES, error);
    return bytes && ((source->models ? vox_load_models : vox_load_cells)(loaded, bytes,
                                                                         source->progress, error) ||
                     fail_at(error, "%s: ", source->name));
}

static bool load_tiled(LoadedWorld *loaded, const WorldSource *source, GError **error) {
    g_autoptr(cJSON) map = tiled_read(loaded, source->name, error);
    return map && (tiled_load(loaded, map, source->name, source->progress, error) ||
                   fail_at(error, "%s: ", source->name));
}

static bool load_fly(LoadedWorld *loaded, const WorldSource *source, GError **error) {
    g_auto(Recording) own = recording_new();
    Recording *recording = source->replay ? source->replay : &own;
    g_autoptr(GBytes) bytes = input_read(loaded, source->name, INT32_MAX, error);
    return bytes && (fly_load(loaded, bytes, recording, source->progress, error) ||
                     fail_at(error, "%s: ", source->name));
}

typedef struct {
    const char *pattern; // the prefix of a generator's name, or the extensions of its files
    WorldKind kind;
    bool (*load)(LoadedWorld *loaded, const WorldSource *source, GError **error);
    int max_size; // 0 for a file
} Loader;

static const Loader loaders[] = {
    {"terrain:", WORLD_TERRAIN, load_terrain, TERRAIN_MAX_SIDE},
    {"tiles:", WORLD_TILES, load_tiles, TILES_MAX_SIDE},
    {"cubes:", WORLD_CUBES, load_cubes, CUBES_MAX},
    {".fly", WORLD_FLY, load_fly, 0},
    {".vox", WORLD_VOX, load_vox, 0},
    {".tmx .tmj .json .tsx .tsj", WORLD_MAP, load_tiled, 0}, // a tileset gets a clear error
    {".png .jpg .jpeg", WORLD_HEIGHTMAP, heightmap_load, 0},
    {MESH_EXTENSIONS, WORLD_MESH, load_forest, 0},
};

static const Loader *loader_for(const char *name) {
    for (const Loader *loader = loaders; loader < loaders + G_N_ELEMENTS(loaders); loader++)
        if (loader->max_size ? g_str_has_prefix(name, loader->pattern)
                             : files_has_extension(name, loader->pattern))
            return loader;
    return NULL;
}

WorldKind source_kind(const WorldSource *source) {
    const Loader *loader = loader_for(source->name);
    WorldKind kind = loader ? loader->kind : 0;
    if (kind & WORLDS_WITH_COUNT && source->count > 0)
        return source->count == 1 ? WORLD_MESH : WORLD_COPIES;
    return kind;
}

char *source_describe_kinds(unsigned kinds) {
    static const char *const names[] = {
        "terrain:N",  "tiles:N",    "cubes:N",
        ".fly files", "Tiled maps", "heightmaps",
        "mesh files", ".vox files", "models with a --count above 1"};
    GString *list = g_string_new(NULL);
    if (kinds & WORLD_VOX)
        kinds &= ~(unsigned)WORLD_COPIES;
    for (size_t bit = 0; kinds; bit++, kinds >>= 1)
        if (kinds & 1)
            g_string_append_printf(list, "%s%s",
                                   !list->len   ? ""
                                   : kinds == 1 ? " and "
                                                : ", ",
                                   names[bit]);
    return g_string_free(list, false);
}

WorldSource source_renamed(WorldSource source, const char *name) {
    source.name = name;
    source.replay = NULL;
    source.count = source_kind(&source) & WORLDS_WITH_COUNT ? source.count : 0;
    source.models &= source_kind(&source) == WORLD_VOX;
    return source;
}

static bool check_name(const Loader *loader, const WorldSource *source, GError **error) {
    const char *name = source->name;
    if (!loader)
        return fail(
            error, BAD_INPUT,
            "%s: %s; a world is terrain:N, tiles:N, cubes:N, or a .fly, .vox, .tmx, .tmj, .json, "
            ".png, .jpg, .obj, .gltf or .glb file",
            name,
            g_file_test(name, G_FILE_TEST_EXISTS) ? "unknown kind of file"
                                                  : "no such file or command");
    if (source->replay && loader->kind != WORLD_FLY)
        return fail(error, BAD_INPUT, "%s: only a .fly file can be replayed", name);
    g_autofree char *what = g_strconcat(loader->pattern, "N", NULL);
    return !loader->max_size || text_to_number(name + strlen(loader->pattern), what, 1,
                                               loader->max_size, &(int64_t){0}, error);
}

static bool load(const Loader *loader, LoadedWorld *loaded, const WorldSource *source,
                 GError **error) {
    WorldKind kind = source_kind(source);
    if (kind & (WORLD_MESH | WORLD_COPIES))
        return load_forest(loaded, source, error);
    // A generator chooses among the types, so it needs them first. Other files bring their own.
    if (kind & (WORLDS_GENERATED | WORLD_HEIGHTMAP))
        return type_file_load(loaded, BUILTIN_TYPES, error) &&
               load_users_types(loaded, source, error) && loader->load(loaded, source, error);
    return loader->load(loaded, source, error) && load_users_types(loaded, source, error);
}

LoadedWorld *source_load(const WorldSource *source, GError **error) {
    const Loader *loader = loader_for(source->name);
    g_autoptr(LoadedWorld) loaded = loaded_world_new(world_new());
    World *world = loaded->world;
    progress_stage(source->progress, "Reading", 0);
    bool ok = check_name(loader, source, error) && load(loader, loaded, source, error) &&
              (world_finish_loading(world, error) || fail_at(error, "%s: ", source->name));
    if (ok && loader->kind != WORLD_FLY) {
        world->front = world_best_side(world);
        type_file_note_unplaced(loaded);
    }
    progress_end(source->progress);
    return ok ? g_steal_pointer(&loaded) : NULL;
}

World *source_open(const WorldSource *source, GError **error) {
    g_autoptr(LoadedWorld) loaded = source_load(source, error);
    return loaded ? g_steal_pointer(&loaded->world) : NULL;
}

SourceSize source_size(const WorldSource *source) {
    WorldKind kind = source_kind(source);
    if (kind & WORLDS_GENERATED)
        return (SourceSize){size_in(source->name), loader_for(source->name)->max_size,
                            kind != WORLD_CUBES};
    bool copies = kind & (WORLD_MESH | WORLD_COPIES);
    return copies ? (SourceSize){MAX(1, source->count), WORLD_MAX_PROPS, false} : (SourceSize){0};
}

char *source_resize(WorldSource *source, int size) {
    if (source_kind(source) & WORLDS_GENERATED)
        return g_strdup_printf("%s%d", loader_for(source->name)->pattern, size);
    source->count = size;
    return g_strdup(source->name);
}
