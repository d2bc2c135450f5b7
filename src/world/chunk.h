// A chunk is a cube of 32x32x32 cells. Each cell stores only a type id.
//
// The chunk lists the types that it uses in a palette, and each cell stores an index into that
// palette. The indices are stored as bit planes: plane 0 has bit 0 of every cell's index, plane 1
// has bit 1, and so on. One more plane says which cells are filled. So a chunk with 16 types needs
// 5 bits for each cell, and one operation on a 32-bit row handles 32 cells.
#pragma once

#include "flyweight/ids.h"
#include "world/box.h"

enum {
    CHUNK_SHIFT = 5,
    CHUNK_SIDE = 1 << CHUNK_SHIFT,
    CHUNK_MAX_PLANES = 12,
    CELL_TYPE_LIMIT = 1 << CHUNK_MAX_PLANES, // The type id of a cell is less than this limit.
};

typedef uint32_t Row; // Bit x of a row belongs to the cell at x.

typedef struct {
    Row rows[CHUNK_SIDE][CHUNK_SIDE]; // [y][z]
} Plane;

typedef struct {
    Cell origin;
    Box box; // This is the smallest box that contains the filled cells, in world units.
    Plane filled;
    Plane *planes;
    TypeId *palette;
    int plane_count, palette_count;
    uint32_t slot;  // The slot is the chunk's index in World.chunks.
    uint32_t edits; // chunk_set() adds 1, so that other code can notice a change.
} Chunk;

// Generators write type ids into this plain array, and chunk_pack() turns the array into a chunk.
typedef struct {
    TypeId types[CHUNK_SIDE][CHUNK_SIDE][CHUNK_SIDE]; // [y][z][x]
} CellArray;

// chunk_new() makes an empty chunk. Both functions return NULL if memory runs out.
Chunk *chunk_new(Cell origin);
Chunk *chunk_pack(Cell origin, const CellArray *cells);
void chunk_free(Chunk *chunk);

// `at` is relative to the chunk's origin. chunk_set() returns false if memory runs out.
TypeId chunk_get(const Chunk *chunk, Cell at);
bool chunk_set(Chunk *chunk, Cell at, TypeId type);

// Sets the `cells` of row (y, z) to a type that is not air. Call chunk_fit_box() afterwards.
bool chunk_fill_row(Chunk *chunk, int y, int z, Row cells, TypeId type);
void chunk_fit_box(Chunk *chunk);

size_t chunk_bytes(const Chunk *chunk); // NULL counts as 0 bytes.
size_t chunk_count_cells(const Chunk *chunk);

// Sets used[type] to true for each type that at least one cell has.
void chunk_mark_types(const Chunk *chunk, bool *used);

// Returns the palette index of one cell.
static inline int planes_index(const Plane *planes, int count, Cell at) {
    int index = 0;
    for (int bit = 0; bit < count; bit++)
        index |= (int)(planes[bit].rows[at.y][at.z] >> at.x & 1) << bit;
    return index;
}

// Returns the cells of row (y, z) whose palette index is `index`. This can include empty cells.
static inline Row planes_matching(const Plane *planes, int count, int y, int z, int index) {
    Row differing = 0;
    for (int bit = 0; bit < count; bit++)
        differing |= planes[bit].rows[y][z] ^ -(Row)(index >> bit & 1);
    return ~differing;
}

// Returns the x of the first cell in a row. The row must not be empty.
static inline int row_first(Row row) {
    return __builtin_ctz(row);
}

static inline int row_count(Row row) {
    return __builtin_popcount(row);
}

// Finds the first of `cells` in row (y, z), and stores its palette index in `index`. Then removes
// all cells of that type from `cells`, and returns the removed cells.
static inline Row chunk_pop_same_type(const Chunk *chunk, int y, int z, Row *cells, int *index) {
    *index = planes_index(chunk->planes, chunk->plane_count, (Cell){row_first(*cells), y, z});
    Row same = *cells & planes_matching(chunk->planes, chunk->plane_count, y, z, *index);
    *cells &= ~same;
    return same;
}
