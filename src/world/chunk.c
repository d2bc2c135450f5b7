#include "world/chunk.h"

#include <assert.h>
#include <glib.h>

Chunk *chunk_new(Cell origin) {
    Chunk *chunk = g_try_new(Chunk, 1);
    if (chunk)
        *chunk = (Chunk){.origin = origin, .box = BOX_EMPTY};
    return chunk;
}

void chunk_free(Chunk *chunk) {
    if (!chunk)
        return;
    g_free(chunk->planes);
    g_free(chunk->palette);
    g_free(chunk);
}

// Returns the type's index in the palette, and adds the type if it is new. Returns -1 on failure.
static int palette_index(Chunk *chunk, TypeId type) {
    assert(type < CELL_TYPE_LIMIT);
    for (int index = 0; index < chunk->palette_count; index++)
        if (chunk->palette[index] == type)
            return index;
    // A full palette needs one more bit plane. The new bits are 0, so no cell's index changes.
    if (chunk->palette_count == 1 << chunk->plane_count) {
        Plane *planes = g_try_renew(Plane, chunk->planes, chunk->plane_count + 1);
        if (!planes)
            return -1;
        chunk->planes = planes;
        planes[chunk->plane_count++] = (Plane){0};
    }
    TypeId *palette = g_try_renew(TypeId, chunk->palette, chunk->palette_count + 1);
    if (!palette)
        return -1;
    chunk->palette = palette;
    palette[chunk->palette_count] = type;
    return chunk->palette_count++;
}

bool chunk_fill_row(Chunk *chunk, int y, int z, Row cells, TypeId type) {
    int index = palette_index(chunk, type);
    if (index < 0)
        return false;
    chunk->filled.rows[y][z] |= cells;
    for (int bit = 0; bit < chunk->plane_count; bit++) {
        Row *row = &chunk->planes[bit].rows[y][z];
        *row = (*row & ~cells) | (cells & -(Row)(index >> bit & 1));
    }
    return true;
}

void chunk_fit_box(Chunk *chunk) {
    Row xs = 0, ys = 0, zs = 0;
    for (int y = 0; y < CHUNK_SIDE; y++)
        for (int z = 0; z < CHUNK_SIDE; z++) {
            Row row = chunk->filled.rows[y][z];
            xs |= row;
            ys |= (Row)(row != 0) << y;
            zs |= (Row)(row != 0) << z;
        }
    chunk->box = BOX_EMPTY;
    if (!xs)
        return;
    Cell min = {row_first(xs), row_first(ys), row_first(zs)};
    Cell max = {(int)g_bit_storage(xs), (int)g_bit_storage(ys), (int)g_bit_storage(zs)};
    chunk->box = (Box){cell_corner(cell_step(chunk->origin, min, 1)),
                       cell_corner(cell_step(chunk->origin, max, 1))};
}

// Packs one row. Neighbouring cells of the same type are written together.
static bool pack_row(Chunk *chunk, int y, int z, const TypeId *types) {
    for (int x = 0, end = 0; x < CHUNK_SIDE; x = end) {
        while (end < CHUNK_SIDE && types[end] == types[x])
            end++;
        Row run = ~(Row)0 >> (CHUNK_SIDE - (end - x)) << x;
        if (types[x] != TYPE_AIR && !chunk_fill_row(chunk, y, z, run, types[x]))
            return false;
    }
    return true;
}

Chunk *chunk_pack(Cell origin, const CellArray *cells) {
    Chunk *chunk = chunk_new(origin);
    if (!chunk)
        return NULL;
    for (int y = 0; y < CHUNK_SIDE; y++)
        for (int z = 0; z < CHUNK_SIDE; z++)
            if (!pack_row(chunk, y, z, cells->types[y][z])) {
                chunk_free(chunk);
                return NULL;
            }
    chunk_fit_box(chunk);
    return chunk;
}

TypeId chunk_get(const Chunk *chunk, Cell at) {
    if (!(chunk->filled.rows[at.y][at.z] >> at.x & 1))
        return TYPE_AIR;
    return chunk->palette[planes_index(chunk->planes, chunk->plane_count, at)];
}

bool chunk_set(Chunk *chunk, Cell at, TypeId type) {
    Row cell = (Row)1 << at.x;
    chunk->edits++;
    if (type == TYPE_AIR) {
        chunk->filled.rows[at.y][at.z] &= ~cell;
        chunk_fit_box(chunk);
        return true;
    }
    if (!chunk_fill_row(chunk, at.y, at.z, cell, type))
        return false;
    chunk->box = box_union(chunk->box, box_of_cell(cell_step(chunk->origin, at, 1)));
    return true;
}

size_t chunk_bytes(const Chunk *chunk) {
    return chunk ? sizeof *chunk + chunk->plane_count * sizeof(Plane) +
                       chunk->palette_count * sizeof(TypeId)
                 : 0;
}

size_t chunk_count_cells(const Chunk *chunk) {
    size_t count = 0;
    for (int y = 0; y < CHUNK_SIDE; y++)
        for (int z = 0; z < CHUNK_SIDE; z++)
            count += row_count(chunk->filled.rows[y][z]);
    return count;
}

// The palette keeps a type after its last cell is gone, so this function checks the cells.
static bool has_index(const Chunk *chunk, int index) {
    for (int y = 0; y < CHUNK_SIDE; y++)
        for (int z = 0; z < CHUNK_SIDE; z++)
            if (chunk->filled.rows[y][z] &
                planes_matching(chunk->planes, chunk->plane_count, y, z, index))
                return true;
    return false;
}

void chunk_mark_types(const Chunk *chunk, bool *used) {
    for (int index = 0; index < chunk->palette_count; index++)
        if (!used[chunk->palette[index]])
            used[chunk->palette[index]] = has_index(chunk, index);
}
