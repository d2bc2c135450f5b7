#include "mesher/padded.h"

#include "base/vectorised.h"

static const Plane EMPTY_PLANE;

typedef struct {
    const Plane *planes[3][3][3]; // [y][z][x]
} Neighbours;

// Returns 0, 1 or 2: the chunk, of three in a line, that has a coordinate from -1 to CHUNK_SIDE.
static int neighbour_index(int coordinate) {
    return (coordinate + CHUNK_SIDE) >> CHUNK_SHIFT;
}

INLINED void copy_rows(PaddedChunk *restrict padded, const Neighbours *neighbours, int y, int first,
                       int count) {
    const Plane *const *line = neighbours->planes[neighbour_index(y)][neighbour_index(first)];
    int row_y = y & (CHUNK_SIDE - 1), row_z = first & (CHUNK_SIDE - 1);
    const Row *restrict west = &line[0]->rows[row_y][row_z];
    const Row *restrict own = &line[1]->rows[row_y][row_z];
    const Row *restrict east = &line[2]->rows[row_y][row_z];
    for (int z = 0; z < count; z++) {
        padded->filled[0][y + 1][first + 1 + z] = own[z] << 1 | west[z] >> (CHUNK_SIDE - 1);
        padded->filled[1][y + 1][first + 1 + z] = own[z];
        padded->filled[2][y + 1][first + 1 + z] = own[z] >> 1 | east[z] << (CHUNK_SIDE - 1);
    }
}

INLINED bool copy_body(PaddedChunk *padded, const Chunk *chunk, const Neighbours *neighbours,
                       bool closed_below) {
    bool empty = box_is_empty(chunk->box);
    padded->origin = chunk->origin;
    padded->bottom = empty ? 0 : (int)chunk->box.min.y - chunk->origin.y;
    padded->top = empty ? 0 : (int)chunk->box.max.y - chunk->origin.y;
    for (int y = padded->bottom - 1; y <= padded->top; y++) {
        copy_rows(padded, neighbours, y, -1, 1);
        copy_rows(padded, neighbours, y, 0, CHUNK_SIDE);
        copy_rows(padded, neighbours, y, CHUNK_SIDE, 1);
    }
    // A copy of the lowest layer under the world hides the underside without darkening the edges.
    for (int x = 0; closed_below && chunk->origin.y == 0 && padded->bottom == 0 && x < 3; x++)
        memcpy(padded->filled[x][0], padded->filled[x][1], sizeof padded->filled[x][0]);

    padded->plane_count = chunk->plane_count;
    for (int bit = 0; bit < MAX(chunk->plane_count, USUAL_PLANES); bit++)
        memcpy(
            padded->planes[bit].rows[padded->bottom],
            (bit < chunk->plane_count ? &chunk->planes[bit] : &EMPTY_PLANE)->rows[padded->bottom],
            (padded->top - padded->bottom) * sizeof chunk->filled.rows[0]);
    for (int index = 0; index < chunk->palette_count; index++)
        padded->palette[index] = chunk->palette[index];
    return true;
}

VECTORISED(copy,
           (PaddedChunk * padded, const Chunk *chunk, const Neighbours *neighbours,
            bool closed_below),
           copy_body, (padded, chunk, neighbours, closed_below))

void padded_copy(PaddedChunk *padded, const World *world, size_t slot) {
    const Chunk *chunk = world_chunk(world, slot);
    Neighbours neighbours;
    for (int i = 0; i < 27; i++) {
        Cell step = {i % 3 - 1, i / 9 - 1, i / 3 % 3 - 1};
        const Chunk *other = world_chunk_at(world, cell_step(chunk->origin, step, CHUNK_SIDE));
        neighbours.planes[step.y + 1][step.z + 1][step.x + 1] =
            other ? &other->filled : &EMPTY_PLANE;
    }
    padded->slot = (uint32_t)slot;
    copy(padded, chunk, &neighbours, world->closed_below);
}

void padded_copy_alone(PaddedChunk *padded, const Chunk *chunk, bool closed_below) {
    Neighbours neighbours;
    for (int i = 0; i < 27; i++)
        neighbours.planes[i / 9][i / 3 % 3][i % 3] = &EMPTY_PLANE;
    neighbours.planes[1][1][1] = &chunk->filled;
    padded->slot = 0;
    copy(padded, chunk, &neighbours, closed_below);
}
