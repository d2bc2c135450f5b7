#include "io/fly/fly_records.h"

#include "world/spin.h"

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

static size_t just_one(G_GNUC_UNUSED const World *world) {
    return 1;
}

// A name that was a path keeps only its end, since the rest means nothing on another machine.
static char *wire_name(Wire *wire, const Registry *registry, const char *name) {
    g_autofree char *end = wire->reading ? NULL : g_path_get_basename(name);
    char *own = wire_text(wire, end);
    for (uint16_t id; wire->reading && registry_find(registry, own, &id);) {
        g_autofree char *taken = own;
        own = g_strdup_printf("%s %zu", taken, registry_count(registry));
    }
    return own;
}

static bool wire_texture(Wire *wire, World *world, size_t index, GError **error) {
    Textures *textures = &world->flyweights.textures;
    const Texture *own = textures_get(textures, (TextureId){wire->reading ? 0 : (uint16_t)index});
    g_autofree char *name = wire_name(wire, &textures->registry, own->name);
    size_t width = wire_number(wire, own->width, TEXTURE_MAX_SIDE + 1);
    size_t height = wire_number(wire, own->height, TEXTURE_MAX_SIDE + 1);
    for (size_t y = 0; !wire->reading && y < height; y++)
        wire_bytes(wire, (void *)(own->strip + y * texture_strip_width(own)),
                   width * sizeof(Colour));
    size_t bytes = width * height * sizeof(Colour);
    if (!wire->reading || !wire_require(wire, bytes > 0) || !wire_has(wire, bytes))
        return true;
    const Colour *pixels = (const Colour *)((char *)wire->bytes.items + wire->at);
    wire->at += bytes;
    return textures_add(textures, name, pixels, (int)width, (int)height, &(TextureId){0}, error);
}

static bool wire_mesh(Wire *wire, World *world, size_t index, GError **error) {
    Meshes *meshes = &world->flyweights.meshes;
    const Mesh *own = meshes_get(meshes, (MeshId){wire->reading ? 0 : (uint16_t)index});
    g_autofree char *name = wire_name(wire, &meshes->registry, own->name);
    TextureId textures[MESH_MAX_SUBMESHES];
    MeshDesc desc = {.textures = textures, .two_sided = wire_number(wire, own->two_sided, 2)};
    desc.texture_count = (int)wire_number(wire, own->submesh_count - 1, MESH_MAX_SUBMESHES);
    for (int i = 0; i < desc.texture_count; i++)
        textures[i].index = (uint16_t)wire_number(
            wire, wire->reading ? 0 : mesh_texture(own, i + 1).index, count_textures(world));
    desc.vertex_count = 3 * wire_number(wire, own->vertex_count / 3, MESH_MAX_TRIANGLES + 1);
    if (!wire_require(wire, desc.vertex_count > 0) ||
        !wire_has(wire, desc.vertex_count * sizeof(Vertex)))
        return true;
    g_autofree Vertex *fresh = wire->reading ? g_try_new(Vertex, desc.vertex_count) : NULL;
    Vertex *vertices = wire->reading ? fresh : (Vertex *)own->vertices;
    for (size_t i = 0; vertices && i < desc.vertex_count; i++) {
        wire_places(wire, vertices[i].position.raw, 3);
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
static bool wire_material(Wire *wire, World *world, size_t index, GError **error) {
    Materials *materials = &world->flyweights.materials;
    Material own = *materials_get(materials, (MaterialId){wire->reading ? 0 : (uint16_t)index});
    wire_bytes(wire, &own.colour, 4);
    own.texture.index = (uint16_t)wire_number(wire, own.texture.index, count_textures(world));
    if (wire->reading && index == 0)
        materials_recolour(materials, (MaterialId){0}, own.colour);
    return !wire->reading || index == 0 ||
           materials_append(materials, own.colour, own.texture, error);
}

static bool wire_type(Wire *wire, World *world, size_t index, GError **error) {
    Types *types = &world->flyweights.types;
    TerrainType own = *types_get(types, wire->reading ? TYPE_AIR : (TypeId)index);
    g_autofree char *name = wire_text(wire, own.name);
    own.name = name;
    own.mesh.index = (uint16_t)wire_number(wire, own.mesh.index, count_meshes(world));
    own.material.index = (uint16_t)wire_number(wire, own.material.index, count_materials(world));
    own.solid = wire_number(wire, own.solid, 2);
    own.liquid = wire_number(wire, own.liquid, 2);
    wire_words(wire, &own.movement_cost, 1);
    own.habitat.layer = wire_number(wire, own.habitat.layer, LAYERS);
    wire_words(wire, &own.habitat.height, 2);
    wire_words(wire, &own.habitat.slope, 2);
    wire_words(wire, &own.habitat.patch, 2);
    wire_words(wire, &own.habitat.density, 1);
    wire_words(wire, &own.scale, 2);
    wire_words(wire, &own.variety, 1);
    TypeId id;
    return !wire->reading || !wire_require(wire, !registry_find(&types->registry, name, &id)) ||
           types_define(types, &own, &id, error);
}

static bool indices_fit_palette(const Chunk *chunk) {
    for (int y = 0; y < CHUNK_SIDE; y++)
        for (int z = 0; z < CHUNK_SIDE; z++) {
            // From the lowest bit up, the cells whose index is so far under the palette's count.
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

static bool wire_chunk(Wire *wire, World *world, size_t index, GError **error) {
    enum { PLANE_WORDS = CHUNK_SIDE * CHUNK_SIDE };
    Chunk *own = wire->reading ? chunk_new((Cell){0}) : VECTOR_AT(&world->chunks, Chunk *, index);
    if (!check_memory(own, error))
        return false;
    Chunk head = *own;
    wire_words(wire, &head.origin, 3);
    head.palette_count = (int)wire_number(wire, own->palette_count, CELL_TYPE_LIMIT);
    head.plane_count = head.palette_count > 1 ? (int)g_bit_storage(head.palette_count - 1) : 0;
    if (wire->reading) {
        head.palette = memory_allocate(NULL, head.palette_count * sizeof(TypeId));
        head.planes = memory_allocate(NULL, head.plane_count * sizeof(Plane));
        *own = head;
    }
    bool ok = !wire->reading || check_memory(own->palette && own->planes, error);
    for (int i = 0; ok && i < own->palette_count; i++) {
        TypeId type = (TypeId)wire_number(wire, own->palette[i], CELL_TYPE_LIMIT);
        if (wire->reading && wire_require(wire, type_fills_cells(world, type)))
            own->palette[i] = type;
    }
    wire_words(wire, &own->filled, PLANE_WORDS);
    wire_words(wire, own->planes, ok ? (size_t)own->plane_count * PLANE_WORDS : 0);
    if (!wire->reading)
        return true;
    if (ok &&
        wire_require(wire, world_has_room_for(world, own->origin) && indices_fit_palette(own))) {
        chunk_fit_box(own);
        return world_add_chunk(world, own, error);
    }
    chunk_free(own);
    return ok;
}

static bool wire_prop(Wire *wire, World *world, size_t index, GError **error) {
    Object own = wire->reading ? (Object){0} : VECTOR_AT(&world->props, Object, index);
    for (int column = 0; column < 4; column++)
        wire_places(wire, own.world_from_model[column].raw, 3);
    own.world_from_model[3].w = 1;
    wire_bytes(wire, &own.tint, 4);
    own.type = (TypeId)wire_number(wire, own.type, count_types(world));
    return !wire->reading || !wire_require(wire, own.type != TYPE_AIR) ||
           world_add_prop(world, &own, error);
}

static bool wire_spin(Wire *wire, World *world, size_t index, GError **error) {
    if (!wire_require(wire, index < world->props.count))
        return true;
    if (wire->reading && !check_memory(vector_push(&world->spins), error))
        return false;
    Spin *own = &VECTOR_AT(&world->spins, Spin, index);
    wire_places(wire, own->axis.raw, 3);
    wire_places(wire, &own->phase, 1);
    wire_places(wire, &own->radians_per_second, 1);
    return true;
}

static void wire_box(Wire *wire, Box *box) {
    if (!wire_number(wire, !box_is_empty(*box), 2))
        return;
    wire_places(wire, box->min.raw, 3);
    wire_places(wire, box->max.raw, 3);
}

static bool wire_setting(Wire *wire, World *world, size_t index, G_GNUC_UNUSED GError **error) {
    wire_require(wire, index == 0);
    World own = *world;
    own.closed_below = wire_number(wire, own.closed_below, 2);
    own.flat = wire_number(wire, own.flat, 2);
    own.front = (int)wire_number(wire, own.front, 4);
    wire_bytes(wire, &own.sky, 4);
    own.tile_count = wire_number(wire, own.tile_count, own.props.count + 1);
    own.mesh_triangles = wire_number(wire, own.mesh_triangles, MESH_MAX_TRIANGLES + 1);
    wire_box(wire, &own.tile_box);
    wire_box(wire, &own.map_box);
    if (wire->reading)
        *world = own;
    return true;
}

const FlySection fly_sections[] = {
    {"TXTR", count_textures, 1, 1, wire_texture},
    {"MESH", count_meshes, 2, 1, wire_mesh},
    {"MATL", count_materials, 0, 65536, wire_material},
    {"TYPE", count_types, 1, 4096, wire_type},
    {"CHNK", count_chunks, 0, 64, wire_chunk},
    {"PROP", world_prop_count, 0, 32768, wire_prop},
    {"SPIN", count_spins, 0, 65536, wire_spin},
    {"WRLD", just_one, 0, 1, wire_setting},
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
    CameraPose *camera = &((Keyframe *)item)->camera;
    wire_places(wire, camera->eye.raw, 3);
    wire_places(wire, camera->target.raw, 3);
    wire_places(wire, &camera->map_height, 1);
}

// Each item starts with its tick, and they never go back in time.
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
