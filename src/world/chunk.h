// A cube of 32x32x32 cells, each a type id and nothing else.
//
// The ids are packed as bit planes. One plane says which cells are filled; the others spell out,
// a bit each, an index into the chunk's palette. A row of a plane is one word with a bit for each
// x, so meshers handle 32 cells an instruction, and a chunk of 16 types costs 5 bits a cell.
#pragma once

#include "flyweight/type.h"
#include "world/box.h"

enum {
    CHUNK_SHIFT = 5,
    CHUNK_SIDE = 1 << CHUNK_SHIFT,
    CHUNK_MAX_PLANES = 12,
    CELL_TYPE_LIMIT = 1 << CHUNK_MAX_PLANES, // a cell's type id is below this
};

typedef uint32_t Row;

typedef struct {
    Row rows[CHUNK_SIDE][CHUNK_SIDE]; // [y][z]
} Plane;

typedef struct {
    Cell origin;
    Box box; // tight about the filled cells, in the world
    Plane filled;
    Plane *planes;
    TypeId *palette;
    int plane_count, palette_count;
    uint32_t slot;  // in its world
    uint32_t edits; // goes up with each chunk_set
} Chunk;

// A chunk's worth of plain ids, for generators to write.
typedef struct {
    TypeId types[CHUNK_SIDE][CHUNK_SIDE][CHUNK_SIDE]; // [y][z][x]
} LooseCells;

// An empty chunk, or one packed from loose cells. NULL when memory runs out.
Chunk *chunk_new(Cell origin);
Chunk *chunk_pack(Cell origin, const LooseCells *cells);
void chunk_free(Chunk *chunk);

// `at` is measured from the chunk's origin. chunk_set is false when memory runs out.
TypeId chunk_get(const Chunk *chunk, Cell at);
bool chunk_set(Chunk *chunk, Cell at, TypeId type);

// Gives the cells of a row one type, other than air. Call chunk_fit_box after the last.
bool chunk_fill_row(Chunk *chunk, int y, int z, Row cells, TypeId type);
void chunk_fit_box(Chunk *chunk);

size_t chunk_bytes(const Chunk *chunk); // 0 for NULL
size_t chunk_count_cells(const Chunk *chunk);

// Sets used[type] for each type that some cell has.
void chunk_mark_types(const Chunk *chunk, bool *used);

// The palette index of one cell.
static inline int planes_index(const Plane *planes, int count, Cell at) {
    int index = 0;
    for (int bit = 0; bit < count; bit++)
        index |= (int)(planes[bit].rows[at.y][at.z] >> at.x & 1) << bit;
    return index;
}

// The cells of row (y, z) whose palette index is `index`, filled or not.
static inline Row planes_matching(const Plane *planes, int count, int y, int z, int index) {
    Row differing = 0;
    for (int bit = 0; bit < count; bit++)
        differing |= planes[bit].rows[y][z] ^ -(Row)(index >> bit & 1);
    return ~differing;
}

// Of a row that is not empty.
static inline int row_first(Row row) {
    return __builtin_ctz(row);
}

static inline int row_count(Row row) {
    return __builtin_popcount(row);
}

// Takes out of `cells`, which are of row (y, z), all that are like its first, and gives their
// index.
static inline Row chunk_take_like(const Chunk *chunk, int y, int z, Row *cells, int *index) {
    *index = planes_index(chunk->planes, chunk->plane_count, (Cell){row_first(*cells), y, z});
    Row like = *cells & planes_matching(chunk->planes, chunk->plane_count, y, z, *index);
    *cells &= ~like;
    return like;
}
