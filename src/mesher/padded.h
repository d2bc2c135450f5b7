// A copy of one chunk, with a border one cell thick that says which neighbours are filled. It is
// all that a mesher sees, so meshers run on any thread and need no bounds checks.
#pragma once

#include "base/vector.h"
#include "world/world.h"

enum { USUAL_PLANES = 4 }; // a copy has at least this many, the spare ones zero

typedef struct {
    Cell origin;
    uint32_t slot;
    int bottom, top; // the layers from `bottom` up to `top` hold all of the chunk's cells
    // [x + 1][y + 1][z + 1]: row (y, z), and that row as seen one step to the west and the east.
    Row filled[3][CHUNK_SIDE + 2][CHUNK_SIDE + 2];
    int plane_count;
    Plane planes[CHUNK_MAX_PLANES];
    TypeId palette[CELL_TYPE_LIMIT];
} PaddedChunk;

// Appends a chunk's records to `out`. Without `occlusion`, every corner is open. False when
// memory runs out.
typedef bool (*Mesher)(const PaddedChunk *chunk, bool occlusion, Vector *out);

void padded_copy(PaddedChunk *padded, const World *world, size_t slot);

// As if the chunk had no neighbours, so that its mesh is closed on all sides.
void padded_copy_alone(PaddedChunk *padded, const Chunk *chunk, bool closed_below);

// A layer's 32 rows. Bit x of row z says whether the cell at `offset` from (x, y, z) is filled.
static inline const Row *padded_layer(const PaddedChunk *padded, int y, Cell offset) {
    return &padded->filled[1 + offset.x][y + 1 + offset.y][1 + offset.z];
}

// Finds the cells of a layer that are filled, and open on one side. False if there are none.
static inline bool padded_open(const PaddedChunk *padded, Facing facing, int y,
                               Row *restrict open) {
    const Row *own = padded_layer(padded, y, (Cell){0, 0, 0});
    const Row *front = padded_layer(padded, y, facing_axes[facing].normal);
    Row any = 0;
    for (int z = 0; z < CHUNK_SIDE; z++) {
        open[z] = own[z] & ~front[z];
        any |= open[z];
    }
    return any != 0;
}
