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
    WORLD_MAX_PROPS = 20000000,
};

static const Colour DAYLIGHT = {181, 212, 240, 255};

typedef struct World {
    Flyweights flyweights;
    Vector chunks;     // Chunk *, by slot. A chunk keeps its slot for good.
    GHashTable *slots; // the chunks again, by place
    Vector props;      // Object, those of one mesh side by side
    Vector spins;      // Spin, for the first so many props (spin.h)
    size_t debris;     // how many of the last props are only passing through
    bool closed_below; // what is under y = 0 counts as filled, so no underside is drawn
    bool flat;         // a 2D map: its props are unlit, and blended in their order
    Colour sky;
    int front; // quarter turns from the south to the side that a camera starts on

    // Set by world_finish_loading.
    Box prop_box;   // holds every prop, however it spins
    bool two_sided; // some prop is mirrored or can be seen from behind, so back faces are drawn
    bool cut_out;   // some prop's texture has holes

    // What the loader has to say.
    GPtrArray *notes;  // sentences on what it left out
    GHashTable *files; // the files_stamp of each file that it read, by path
    char *origin;      // of edits that were never saved: the name of the world that they were to
    size_t tile_count; // how many of a flat world's props are the map's tiles
    Box tile_box;      // and where they lie, in tiles
    Box map_box;       // the same in the world, less any overhang: what a camera frames
    size_t mesh_triangles; // of a mesh file
} World;

World *world_new(void);
void world_free(World *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_free)

static inline const Chunk *world_chunk(const World *world, size_t slot) {
    return VECTOR_AT(&world->chunks, Chunk *, slot);
}

#define WORLD_TOO_MANY_CHUNKS "the world is over the limit of 65,536 chunks of 32x32x32"

// A hash table's key for the chunk that would hold `cell`.
void *world_chunk_key(Cell cell);

// The chunk that holds `cell`, or NULL.
const Chunk *world_chunk_at(const World *world, Cell cell);

// Whether a chunk could have this origin, and none does.
bool world_has_room_for(const World *world, Cell origin);

// Takes over `chunk`, also on failure. Its place must be free.
bool world_add_chunk(World *world, Chunk *chunk, GError **error);

TypeId world_get(const World *world, Cell cell);
const TerrainType *world_type_at(const World *world, vec3s point);
bool world_set(World *world, Cell cell, TypeId type, GError **error);

// Less any debris.
static inline size_t world_prop_count(const World *world) {
    return world->props.count - world->debris;
}

bool world_add_prop(World *world, const Object *prop, GError **error);

// Call once the loader is done. It puts the props of each mesh side by side, unless the world is
// flat, and refuses cells whose type is not a cube.
bool world_finish_loading(World *world, GError **error);

// The radius of a sphere about the prop's origin that holds it.
float world_prop_radius(const World *world, const Object *prop);

// A box that holds the prop as it stands now.
Box world_prop_box(const World *world, const Object *prop);

// Tight about the cells; and about the cells and props, or one cell if all have been dug away.
Box world_cell_box(const World *world);
Box world_box(const World *world);

size_t world_count_cells(const World *world);
size_t world_count_types(const World *world); // those in use
