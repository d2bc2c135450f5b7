#include "world/world.h"

#include "world/spin.h"

World *world_new(void) {
    World *world = g_new0(World, 1);
    flyweights_init(&world->flyweights);
    world->chunks = VECTOR_OF(Chunk *, NULL);
    world->chunk_table = g_hash_table_new(NULL, NULL);
    world->props = VECTOR_OF(Object, NULL);
    world->spins = VECTOR_OF(Spin, NULL);
    world->sky = DAYLIGHT;
    world->prop_box = world->view_box = BOX_EMPTY;
    return world;
}

void world_free(World *world) {
    if (!world)
        return;
    for (size_t slot = 0; slot < world->chunks.count; slot++)
        chunk_free(VECTOR_AT(&world->chunks, Chunk *, slot));
    vector_free(&world->chunks);
    g_hash_table_unref(world->chunk_table);
    vector_free(&world->props);
    vector_free(&world->spins);
    flyweights_clear(&world->flyweights);
    g_free(world);
}

static bool is_in_bounds(Cell cell) {
    return MIN(cell.x, MIN(cell.y, cell.z)) >= -WORLD_LIMIT &&
           MAX(cell.x, MAX(cell.y, cell.z)) < WORLD_LIMIT;
}

// The key has ten bits for each axis.
void *world_chunk_key(Cell cell) {
    static_assert(2 * WORLD_LIMIT / CHUNK_SIDE == 1 << 10,
                  "each coordinate of a chunk fits in ten bits");
    unsigned x = (cell.x + WORLD_LIMIT) >> CHUNK_SHIFT;
    unsigned y = (cell.y + WORLD_LIMIT) >> CHUNK_SHIFT;
    unsigned z = (cell.z + WORLD_LIMIT) >> CHUNK_SHIFT;
    return GUINT_TO_POINTER(y << 20 | z << 10 | x);
}

static Cell position_in_chunk(Cell cell) {
    return (Cell){cell.x & (CHUNK_SIDE - 1), cell.y & (CHUNK_SIDE - 1), cell.z & (CHUNK_SIDE - 1)};
}

const Chunk *world_chunk_at(const World *world, Cell cell) {
    return is_in_bounds(cell) ? g_hash_table_lookup(world->chunk_table, world_chunk_key(cell))
                              : NULL;
}

bool world_can_add_chunk(const World *world, Cell origin) {
    return is_in_bounds(origin) && cells_equal(position_in_chunk(origin), (Cell){0, 0, 0}) &&
           !world_chunk_at(world, origin);
}

bool world_check_chunk_count(const World *world, size_t count, GError **error) {
    return count <= world_chunk_limit(world) ||
           fail(error, BAD_INPUT, "a world with %zu types is limited to %zu chunks of 32x32x32",
                types_count(&world->flyweights.types), world_chunk_limit(world));
}

bool world_add_chunk(World *world, Chunk *chunk, GError **error) {
    assert(world_can_add_chunk(world, chunk->origin));
    chunk->slot = (uint32_t)world->chunks.count;
    bool ok = world_check_chunk_count(world, world->chunks.count + 1, error) &&
              check_memory(vector_append(&world->chunks, &chunk), error);
    if (ok)
        g_hash_table_insert(world->chunk_table, world_chunk_key(chunk->origin), chunk);
    else
        chunk_free(chunk);
    return ok;
}

TypeId world_get(const World *world, Cell cell) {
    const Chunk *chunk = world_chunk_at(world, cell);
    return chunk ? chunk_get(chunk, position_in_chunk(cell)) : TYPE_AIR;
}

const TerrainType *world_type_at(const World *world, vec3s point) {
    return types_get(&world->flyweights.types, world_get(world, cell_at_point(point)));
}

bool world_set(World *world, Cell cell, TypeId type, GError **error) {
    if (!is_in_bounds(cell))
        return fail(error, BAD_INPUT, "cell (%d, %d, %d) is past the limit of %d from the origin",
                    cell.x, cell.y, cell.z, WORLD_LIMIT);
    Chunk *chunk = g_hash_table_lookup(world->chunk_table, world_chunk_key(cell));
    if (!chunk) {
        chunk = chunk_new(cell_step(cell, position_in_chunk(cell), -1));
        if (!check_memory(chunk, error) || !world_add_chunk(world, chunk, error))
            return false;
    }
    return check_memory(chunk_set(chunk, position_in_chunk(cell), type), error);
}

Box world_cell_box(const World *world) {
    Box box = BOX_EMPTY;
    for (size_t slot = 0; slot < world->chunks.count; slot++)
        box = box_union(box, world_chunk(world, slot)->box);
    return box;
}

Box world_box(const World *world) {
    Box box = box_union(world_cell_box(world), world->prop_box);
    return box_is_empty(box) ? box_of_cell((Cell){0, 0, 0}) : box;
}

size_t world_count_cells(const World *world) {
    size_t count = 0;
    for (size_t slot = 0; slot < world->chunks.count; slot++)
        count += chunk_count_cells(world_chunk(world, slot));
    return count;
}

bool *world_used_types(const World *world) {
    bool *used = g_new0(bool, types_count(&world->flyweights.types));
    for (size_t slot = 0; slot < world->chunks.count; slot++)
        chunk_mark_types(world_chunk(world, slot), used);
    for (size_t i = 0; i < world->props.count; i++)
        used[world_prop(world, i)->type] = true;
    return used;
}

size_t world_count_types(const World *world) {
    g_autofree bool *used = world_used_types(world);
    size_t count = 0;
    for (size_t type = 0; type < types_count(&world->flyweights.types); type++)
        count += used[type];
    return count;
}
