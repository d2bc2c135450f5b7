// A copy of one chunk, with a border one cell thick that says which neighbours are filled. It is
// all that a mesher sees, so meshers run on any thread and need no bounds checks.
#pragma once

#include "base/vector.h"
#include "world/world.h"

typedef struct {
    Cell origin;
    uint32_t slot;
    int bottom, top; // the layers from `bottom` up to `top` hold all of the chunk's cells
    uint64_t filled[CHUNK_SIDE + 2][CHUNK_SIDE + 2]; // [y + 1][z + 1], bit x + 1
    int plane_count;
    Plane planes[CHUNK_MAX_PLANES];
    TypeId palette[CELL_TYPE_LIMIT];
} PaddedChunk;

// Appends a chunk's records to `out`. Without `occlusion`, every corner is open. False when
// memory runs out.
typedef bool (*Mesher)(const PaddedChunk *chunk, bool occlusion, Vector *out);

void padded_copy(PaddedChunk *padded, const World *world, size_t slot);

// Bit x says whether the cell at `offset` from (x, y, z) is filled.
static inline Row padded_row(const PaddedChunk *padded, int y, int z, Cell offset) {
    return (Row)(padded->filled[y + 1 + offset.y][z + 1 + offset.z] >> (1 + offset.x));
}

// The cells of a row that are filled, and open on one side.
static inline Row padded_open(const PaddedChunk *padded, Facing facing, int y, int z) {
    return padded_row(padded, y, z, (Cell){0, 0, 0}) &
           ~padded_row(padded, y, z, facing_axes[facing].normal);
}
