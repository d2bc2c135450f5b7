#include "io/fly/fly_records.h"

#include "world/spin.h"

// Each wire_ function below writes one record, or reads one record and adds it to the world.

static size_t count_textures(const World *world) {
    return registry_count(&world->flyweights.textures.registry);
}

static size_t count_meshes(const World *world) {
    return registry_count(&world->flyweights.meshes.registry);
}

static size_t count_materials(const World *world) {
    return registry_count(&world->flyweights.materials.registry);
}

static size_t count_types(const World *world) {
    return types_count(&world->flyweights.types);
}

static size_t count_chunks(const World *world) {
    return world->chunks.count;
}

static size_t count_spins(const World *world) {
    return world->spins.count;
}

static size_t count_settings(G_GNUC_UNUSED const World *world) {
    return 1;
}

// If the name is a path, only the file name is saved, because the folders mean nothing on another
// computer. When reading, a number is added to a name that is already taken.
static char *wire_name(Wire *wire, const Registry *registry, const char *name) {
    g_autofree char *end = wire->reading ? NULL : g_path_get_basename(name);
    char *unique = wire_text(wire, end);
    for (uint16_t id; wire->reading && registry_find(registry, unique, &id);) {
        g_autofree char *taken = unique;
        unique = g_strdup_printf("%s %zu", taken, registry_count(registry));
    }
    return unique;
}

static bool wire_named_texture(Wire *wire, LoadedWorld *loaded, size_t index, GError **error) {
    Textures *textures = &loaded->world->flyweights.textures;
    TextureId id = {wire->reading ? 0 : (uint16_t)index};
    g_autofree char *name = wire_name(wire, &textures->registry, textures_get(textures, id)->name);
    return wire_texture(wire, textures, name, &id, error);
}

static bool wire_mesh(Wire *wire, LoadedWorld *loaded, size_t index, GError **error) {
    Meshes *meshes = &loaded->world->flyweights.meshes;
    const Mesh *record = meshes_get(meshes, (MeshId){wire->reading ? 0 : (uint16_t)index});
    g_autofree char *name = wire_name(wire, &meshes->registry, record->name);
    TextureId textures[MESH_MAX_SUBMESHES];
    MeshDesc desc = {.textures = textures, .two_sided = wire_number(wire, record->two_sided, 2)};
    desc.texture_count = (int)wire_number(wire, record->submesh_count - 1, MESH_MAX_SUBMESHES);
    for (int i = 0; i < desc.texture_count; i++)
        textures[i].index =
            (uint16_t)wire_number(wire, wire->reading ? 0 : mesh_texture(record, i + 1).index,
                                  count_textures(loaded->world));
    desc.vertex_count = 3 * wire_number(wire, record->vertex_count / 3, MESH_MAX_TRIANGLES + 1);
    if (!wire_require(wire, desc.vertex_count > 0) ||
        !wire_has(wire, desc.vertex_count * sizeof(Vertex)))
        return true;
    g_autofree Vertex *copy = wire->reading ? g_try_new(Vertex, desc.vertex_count) : NULL;
    Vertex *vertices = wire->reading ? copy : (Vertex *)record->vertices;
    for (size_t i = 0; vertices && i < desc.vertex_count; i++) {
        wire_coordinates(wire, vertices[i].position.raw, 3);
        wire_words(wire, &vertices[i].normal, 3);
        wire_words(wire, &vertices[i].uv, 2);
        wire_bytes(wire, &vertices[i].colour, 4);
        wire_require(wire, vertices[i].colour.a <= desc.texture_count);
    }
    desc.vertices = vertices;
    return check_memory(vertices, error) &&
           (!wire->reading || wire->failed || meshes_add(meshes, name, &desc, &(MeshId){0}, error));
}

// The first material is in every world, but its colour may have been changed.
static bool wire_material(Wire *wire, LoadedWorld *loaded, size_t index, GError **error) {
    Materials *materials = &loaded->world->flyweights.materials;
    Material record = *materials_get(materials, (MaterialId){wire->reading ? 0 : (uint16_t)index});
    wire_bytes(wire, &record.colour, 4);
    record.texture.index =
        (uint16_t)wire_number(wire, record.texture.index, count_textures(loaded->world));
    if (wire->reading && index == 0)
        materials_recolour(materials, (MaterialId){0}, record.colour);
    return !wire->reading || index == 0 ||
           materials_append(materials, record.colour, record.texture, error);
}

static bool wire_type(Wire *wire, LoadedWorld *loaded, size_t index, GError **error) {
    Types *types = &loaded->world->flyweights.types;
    TerrainType record = *types_get(types, wire->reading ? TYPE_AIR : (TypeId)index);
    g_autofree char *name = wire_text(wire, record.name);
    record.name = name;
    record.mesh.index = (uint16_t)wire_number(wire, record.mesh.index, count_meshes(loaded->world));
    record.material.index =
        (uint16_t)wire_number(wire, record.material.index, count_materials(loaded->world));
    record.solid = wire_number(wire, record.solid, 2);
    record.liquid = wire_number(wire, record.liquid, 2);
    wire_words(wire, &record.movement_cost, 1);
    record.habitat.layer = wire_number(wire, record.habitat.layer, LAYERS);
    wire_words(wire, &record.habitat.height, 2);
    wire_words(wire, &record.habitat.slope, 2);
    wire_words(wire, &record.habitat.patch, 2);
    wire_words(wire, &record.habitat.density, 1);
    wire_words(wire, &record.scale, 2);
    wire_words(wire, &record.variety, 1);
    TypeId id;
    return !wire->reading || !wire_require(wire, !registry_find(&types->registry, name, &id)) ||
           types_define(types, &record, &id, error);
}

static bool indices_fit_palette(const Chunk *chunk) {
    for (int y = 0; y < CHUNK_SIDE; y++)
        for (int z = 0; z < CHUNK_SIDE; z++) {
            // This compares 32 indices with the palette's count at once, from the lowest bit up.
            Row under = 0;
            for (int bit = 0; bit <= chunk->plane_count; bit++) {
                Row set = bit < chunk->plane_count ? chunk->planes[bit].rows[y][z] : 0;
                under = chunk->palette_count >> bit & 1 ? under | ~set : under & ~set;
            }
            if (chunk->filled.rows[y][z] & ~under)
                return false;
        }
    return true;
}

static bool wire_chunk(Wire *wire, LoadedWorld *loaded, size_t index, GError **error) {
    enum { PLANE_WORDS = CHUNK_SIDE * CHUNK_SIDE };
    Chunk *record =
        wire->reading ? chunk_new((Cell){0}) : VECTOR_AT(&loaded->world->chunks, Chunk *, index);
    if (!check_memory(record, error))
        return false;
    Chunk head = *record;
    wire_words(wire, &head.origin, 3);
    head.palette_count = (int)wire_number(wire, record->palette_count, CELL_TYPE_LIMIT);
    head.plane_count = head.palette_count > 1 ? (int)g_bit_storage(head.palette_count - 1) : 0;
    if (wire->reading) {
        head.palette = memory_allocate(NULL, head.palette_count * sizeof(TypeId));
        head.planes = memory_allocate(NULL, head.plane_count * sizeof(Plane));
        *record = head;
    }
    bool ok = !wire->reading || check_memory(record->palette && record->planes, error);
    for (int i = 0; ok && i < record->palette_count; i++) {
        TypeId type = (TypeId)wire_number(wire, record->palette[i], CELL_TYPE_LIMIT);
        if (wire->reading && wire_require(wire, type_fills_cells(loaded->world, type)))
            record->palette[i] = type;
    }
    wire_words(wire, &record->filled, PLANE_WORDS);
    wire_words(wire, record->planes, ok ? (size_t)record->plane_count * PLANE_WORDS : 0);
    if (!wire->reading)
        return true;
    if (ok && wire_require(wire, world_can_add_chunk(loaded->world, record->origin) &&
                                     indices_fit_palette(record))) {
        chunk_fit_box(record);
        return world_add_chunk(loaded->world, record, error);
    }
    chunk_free(record);
    return ok;
}

static bool wire_prop(Wire *wire, LoadedWorld *loaded, size_t index, GError **error) {
    Object record = wire->reading ? (Object){0} : VECTOR_AT(&loaded->world->props, Object, index);
    for (int column = 0; column < 4; column++)
        wire_coordinates(wire, record.world_from_model[column].raw, 3);
    record.world_from_model[3].w = 1;
    wire_bytes(wire, &record.tint, 4);
    record.type = (TypeId)wire_number(wire, record.type, count_types(loaded->world));
    return !wire->reading || !wire_require(wire, record.type != TYPE_AIR) ||
           world_add_prop(loaded->world, &record, error);
}

static bool wire_spin(Wire *wire, LoadedWorld *loaded, size_t index, GError **error) {
    if (!wire_require(wire, index < loaded->world->props.count))
        return true;
    if (wire->reading && !check_memory(vector_push(&loaded->world->spins), error))
        return false;
    Spin *record = &VECTOR_AT(&loaded->world->spins, Spin, index);
    wire_coordinates(wire, record->axis.raw, 3);
    wire_coordinates(wire, &record->phase, 1);
    wire_coordinates(wire, &record->radians_per_second, 1);
    return true;
}

static void wire_box(Wire *wire, Box *box) {
    if (!wire_number(wire, !box_is_empty(*box), 2))
        return;
    wire_coordinates(wire, box->min.raw, 3);
    wire_coordinates(wire, box->max.raw, 3);
}

static bool wire_settings(Wire *wire, LoadedWorld *loaded, size_t index,
                          G_GNUC_UNUSED GError **error) {
    wire_require(wire, index == 0);
    LoadedWorld record = *loaded;
    World world = *loaded->world;
    world.closed_below = wire_number(wire, world.closed_below, 2);
    world.flat = wire_number(wire, world.flat, 2);
    world.front = (int)wire_number(wire, world.front, 4);
    wire_bytes(wire, &world.sky, 4);
    record.tile_count = wire_number(wire, record.tile_count, world.props.count + 1);
    record.mesh_triangles = wire_number(wire, record.mesh_triangles, MESH_MAX_TRIANGLES + 1);
    wire_box(wire, &record.tile_box);
    wire_box(wire, &world.view_box);
    if (wire->reading) {
        *loaded = record;
        *loaded->world = world;
    }
    return true;
}

const FlySection fly_sections[] = {
    {"TXTR", count_textures, 1, 1, wire_named_texture},
    {"MESH", count_meshes, 2, 1, wire_mesh},
    {"MATL", count_materials, 0, 65536, wire_material},
    {"TYPE", count_types, 1, 4096, wire_type},
    {"CHNK", count_chunks, 0, 64, wire_chunk},
    {"PROP", world_prop_count, 0, 32768, wire_prop},
    {"SPIN", count_spins, 0, 65536, wire_spin},
    {"WRLD", count_settings, 0, 1, wire_settings},
    {.tag = ""},
};

static void wire_change(Wire *wire, void *item) {
    Change *change = item;
    change->kind = wire_number(wire, change->kind, CHANGE_KINDS);
    if (change->kind == CHANGE_COLOUR)
        change->material.index = (uint16_t)wire_number(wire, change->material.index, UINT16_MAX);
    else
        wire_words(wire, &change->cell, 3);
    wire_words(wire, &change->after, 1);
}

static void wire_keyframe(Wire *wire, void *item) {
    CameraPose *pose = &((Keyframe *)item)->camera;
    wire_coordinates(wire, pose->eye.raw, 3);
    wire_coordinates(wire, pose->target.raw, 3);
    wire_coordinates(wire, &pose->ortho_height, 1);
}

// Each item starts with its tick, and the ticks must not decrease.
static bool wire_list(Wire *wire, Vector *list, uint32_t last_tick,
                      void (*wire_item)(Wire *, void *)) {
    size_t first = wire->reading ? list->count : 0,
           count = wire_number(wire, list->count, INT32_MAX);
    if (!wire_has(wire, 16 * (uint64_t)count))
        return true;
    if (!vector_resize(list, first + count))
        return false;
    for (size_t i = first; i < list->count; i++) {
        uint32_t *tick = (uint32_t *)((char *)list->items + i * list->item_size);
        *tick = wire_number(wire, *tick, (size_t)last_tick + 1);
        wire_require(wire, i == 0 || *tick >= *(uint32_t *)((char *)tick - list->item_size));
        wire_item(wire, tick);
    }
    return true;
}

bool fly_wire_ticks(Wire *wire, Recording *recording, GError **error) {
    uint32_t ticks = wire_number(wire, recording->ticks, INT32_MAX);
    wire_require(wire, ticks >= recording->ticks);
    recording->ticks = ticks;
    return check_memory(wire_list(wire, &recording->changes, ticks, wire_change) &&
                            wire_list(wire, &recording->keyframes, ticks, wire_keyframe),
                        error);
}
