// A mesher turns a chunk into records that can be drawn. Its input is a PaddedChunk: a copy of the
// chunk, with a border one cell thick that says which neighbouring cells are filled. A mesher reads
// nothing else, so it can run on any thread and needs no bounds checks.
//
// A face is "open" if the cell in front of it is empty. Only open faces can be seen.
#pragma once

#include "mesher/objects.h"
#include "world/world.h"

enum { USUAL_PLANES = 4 }; // A copy has at least this many bit planes. Unused planes are zero.

typedef struct PaddedChunk {
    Cell origin;
    uint32_t slot;
    int bottom, top; // Every filled cell has bottom <= y < top.
    // Bit x of filled[dx + 1][y + 1][z + 1] is the cell (x + dx, y, z), for a dx of -1, 0 or 1.
    Row filled[3][CHUNK_SIDE + 2][CHUNK_SIDE + 2];
    int plane_count;
    Plane planes[CHUNK_MAX_PLANES];
    TypeId palette[CELL_TYPE_LIMIT];
} PaddedChunk;

void padded_copy(PaddedChunk *padded, const World *world, size_t slot);

// Copies a chunk as if it had no neighbours, so that its mesh is closed on all sides.
void padded_copy_alone(PaddedChunk *padded, const Chunk *chunk, bool closed_below);

// Returns 32 rows. Bit x of row z says whether the cell (x, y, z) + offset is filled.
static inline const Row *padded_layer(const PaddedChunk *padded, int y, Cell offset) {
    return &padded->filled[1 + offset.x][y + 1 + offset.y][1 + offset.z];
}

// Finds the cells of layer y whose face with this facing is open. Returns false if there are none.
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
