// A world: a sparse grid of chunks, a list of props, and the flyweights that both refer to by id.
// It owns them all. Y is up, the axes are right-handed, and a cell is one unit.
#pragma once

#include "base/vector.h"
#include "flyweight/flyweights.h"
#include "world/chunk.h"
#include "world/object.h"

enum {
    WORLD_REACH = 16384,      // cells lie from -WORLD_REACH to WORLD_REACH - 1 on each axis
    WORLD_MAX_CHUNKS = 65536, // a quad has 16 bits for its chunk's slot
};

typedef struct {
    Flyweights flyweights;
    Vector chunks;     // Chunk *, by slot. A chunk keeps its slot for good.
    GHashTable *slots; // the chunks again, by place
    Vector props;      // Object, those of one mesh side by side
    Vector spins;      // Spin, for the first so many props (spin.h)
    Box prop_box;      // holds every prop, however it spins
    bool closed_below; // what is under y = 0 counts as filled, so no underside is drawn
    GPtrArray *notes;  // sentences on what the loader left out
} World;

World *world_new(void);
void world_free(World *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_free)

static inline const Chunk *world_chunk(const World *world, size_t slot) {
    return VECTOR_AT(&world->chunks, Chunk *, slot);
}

// The chunk that holds `cell`, or NULL.
const Chunk *world_chunk_at(const World *world, Cell cell);

// Takes over `chunk`, also on failure. Its place must be free.
bool world_add_chunk(World *world, Chunk *chunk, GError **error);

TypeId world_get(const World *world, Cell cell);
bool world_set(World *world, Cell cell, TypeId type, GError **error);

bool world_add_prop(World *world, const Object *prop, GError **error);

// The radius of a sphere about the prop's origin that holds it.
float world_prop_radius(const World *world, const Object *prop);

// Tight about the cells; and about the cells and props.
Box world_cell_box(const World *world);
Box world_box(const World *world);

size_t world_count_cells(const World *world);
size_t world_count_types(const World *world); // those in use
