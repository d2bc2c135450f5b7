// A World is everything that can be drawn. It owns three things:
// - cells, which are unit cubes on a grid, stored in chunks;
// - props, which are objects that can have any mesh, position, rotation and scale;
// - the flyweights, which are the shared data that cells and props refer to by id.
// The y axis points up, the axes are right-handed, and a cell is one unit wide.
#pragma once

#include "base/vector.h"
#include "flyweight/flyweights.h"
#include "world/chunk.h"
#include "world/object.h"

enum {
    WORLD_LIMIT = 16384,      // Cell coordinates go from -WORLD_LIMIT to WORLD_LIMIT - 1.
    WORLD_MAX_CHUNKS = 65536, // A Quad has 16 bits for the slot of its chunk.
    WORLD_MAX_PROPS = 20000000,
};

static const Colour DAYLIGHT = {181, 212, 240, 255};

typedef struct World {
    Flyweights flyweights;
    Vector chunks; // Items are Chunk *. A chunk's index here is its slot, and never changes.
    GHashTable *chunk_table; // This table finds a chunk by world_chunk_key().
    Vector props;            // Items are Object. Props that share a mesh are next to each other.
    Vector spins;            // Items are Spin (spin.h). Spin i belongs to prop i.
    size_t debris;           // This many props at the end of `props` are temporary debris.
    bool closed_below; // The space under y = 0 counts as filled, so the underside is not drawn.
    bool flat;         // The world is a 2D map. Its props are not lit, and are blended in order.
    Colour sky;
    int front;    // The camera starts on the side that is this many quarter turns from the south.
    Box view_box; // A camera frames this box. If the box is empty, it frames the whole world.

    // world_finish_loading() sets these fields.
    Box prop_box;   // This box contains every prop, at every angle of its spin.
    bool two_sided; // Back faces must be drawn, because a prop is mirrored or has a two-sided mesh.
    bool has_cutouts; // The texture of some prop has transparent pixels.
} World;

World *world_new(void);
void world_free(World *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_free)

static inline const Chunk *world_chunk(const World *world, size_t slot) {
    return VECTOR_AT(&world->chunks, Chunk *, slot);
}

#define WORLD_TOO_MANY_CHUNKS "the world is over the limit of 65,536 chunks of 32x32x32 cells"

// A world with few types does not need the top two bits of a quad's type. The chunk's slot borrows
// those bits, so such a world can have four times as many chunks.
static inline size_t world_chunk_limit(const World *world) {
    bool few_types = types_count(&world->flyweights.types) <= CELL_TYPE_LIMIT / 4;
    return (size_t)WORLD_MAX_CHUNKS * (few_types ? 4 : 1);
}

bool world_check_chunk_count(const World *world, size_t count, GError **error);

// Returns a hash table key for the chunk that contains `cell`.
void *world_chunk_key(Cell cell);

// Returns the chunk that contains `cell`, or NULL if there is no such chunk.
const Chunk *world_chunk_at(const World *world, Cell cell);

// Returns whether `origin` is a valid origin for a chunk, and no chunk is there yet.
bool world_can_add_chunk(const World *world, Cell origin);

// The world becomes the owner of `chunk`, even on failure. world_can_add_chunk() must be true.
bool world_add_chunk(World *world, Chunk *chunk, GError **error);

// Returns whether cells can have this type. Only types that use the cube mesh can fill cells.
static inline bool type_fills_cells(const World *world, size_t type) {
    const Types *types = &world->flyweights.types;
    return type != TYPE_AIR && type < MIN(types_count(types), CELL_TYPE_LIMIT) &&
           types_get(types, (TypeId)type)->mesh.index == MESH_CUBE.index;
}

TypeId world_get(const World *world, Cell cell);
const TerrainType *world_type_at(const World *world, vec3s point);
bool world_set(World *world, Cell cell, TypeId type, GError **error);

static inline const Object *world_prop(const World *world, size_t index) {
    return &VECTOR_AT(&world->props, Object, index);
}

// Returns the number of props, not counting debris.
static inline size_t world_prop_count(const World *world) {
    return world->props.count - world->debris;
}

bool world_add_prop(World *world, const Object *prop, GError **error);

// Call this function after loading. It groups the props by mesh, unless the world is flat. It fails
// if a cell has a type whose mesh is not the cube.
bool world_finish_loading(World *world, GError **error);

// Returns the radius of a bounding sphere whose centre is the prop's position.
float world_prop_radius(const World *world, const Object *prop);

// Returns a bounding box of the prop at its current rotation.
Box world_prop_box(const World *world, const Object *prop);

// The first box contains only the cells. The second box contains the props too, and is never empty.
Box world_cell_box(const World *world);
Box world_box(const World *world);

size_t world_count_cells(const World *world);
size_t world_count_types(const World *world); // Only types that a cell or a prop uses are counted.

// Returns an array that says for each type id whether a cell or a prop has it. The caller frees it.
bool *world_used_types(const World *world);
