#include "mesher/padded.h"

#include "base/vectorised.h"

static const Plane NOTHING;

typedef struct {
    const Plane *planes[3][3][3]; // [y][z][x]
} Around;

// Which of three chunks in a line holds a coordinate from -1 to CHUNK_SIDE.
static int third(int coordinate) {
    return (coordinate + CHUNK_SIDE) >> CHUNK_SHIFT;
}

INLINED void copy_rows(PaddedChunk *restrict padded, const Around *around, int y, int first,
                       int count) {
    const Plane *const *line = around->planes[third(y)][third(first)];
    int row_y = y & (CHUNK_SIDE - 1), row_z = first & (CHUNK_SIDE - 1);
    const Row *restrict west = &line[0]->rows[row_y][row_z], *restrict own =
                                                                 &line[1]->rows[row_y][row_z];
    const Row *restrict east = &line[2]->rows[row_y][row_z];
    for (int z = 0; z < count; z++) {
        padded->filled[0][y + 1][first + 1 + z] = own[z] << 1 | west[z] >> (CHUNK_SIDE - 1);
        padded->filled[1][y + 1][first + 1 + z] = own[z];
        padded->filled[2][y + 1][first + 1 + z] = own[z] >> 1 | east[z] << (CHUNK_SIDE - 1);
    }
}

INLINED bool copy_body(PaddedChunk *padded, const Chunk *chunk, const Around *around,
                       bool closed_below) {
    bool empty = box_is_empty(chunk->box);
    padded->origin = chunk->origin;
    padded->bottom = empty ? 0 : (int)chunk->box.min.y - chunk->origin.y;
    padded->top = empty ? 0 : (int)chunk->box.max.y - chunk->origin.y;
    for (int y = padded->bottom - 1; y <= padded->top; y++) {
        copy_rows(padded, around, y, -1, 1);
        copy_rows(padded, around, y, 0, CHUNK_SIDE);
        copy_rows(padded, around, y, CHUNK_SIDE, 1);
    }
    // A copy of the lowest layer closes its underside, and casts no shade past the world's edge.
    for (int x = 0; closed_below && chunk->origin.y == 0 && padded->bottom == 0 && x < 3; x++)
        memcpy(padded->filled[x][0], padded->filled[x][1], sizeof padded->filled[x][0]);

    padded->plane_count = chunk->plane_count;
    for (int bit = 0; bit < MAX(chunk->plane_count, USUAL_PLANES); bit++)
        memcpy(padded->planes[bit].rows[padded->bottom],
               (bit < chunk->plane_count ? &chunk->planes[bit] : &NOTHING)->rows[padded->bottom],
               (padded->top - padded->bottom) * sizeof chunk->filled.rows[0]);
    for (int index = 0; index < chunk->palette_count; index++)
        padded->palette[index] = chunk->palette[index];
    return true;
}

VECTORISED(copy,
           (PaddedChunk * padded, const Chunk *chunk, const Around *around, bool closed_below),
           copy_body, (padded, chunk, around, closed_below))

void padded_copy(PaddedChunk *padded, const World *world, size_t slot) {
    const Chunk *chunk = world_chunk(world, slot);
    Around around;
    for (int i = 0; i < 27; i++) {
        Cell step = {i % 3 - 1, i / 9 - 1, i / 3 % 3 - 1};
        const Chunk *other = world_chunk_at(world, cell_step(chunk->origin, step, CHUNK_SIDE));
        around.planes[step.y + 1][step.z + 1][step.x + 1] = other ? &other->filled : &NOTHING;
    }
    padded->slot = (uint32_t)slot;
    copy(padded, chunk, &around, world->closed_below);
}

void padded_copy_alone(PaddedChunk *padded, const Chunk *chunk, bool closed_below) {
    Around around;
    for (int i = 0; i < 27; i++)
        around.planes[i / 9][i / 3 % 3][i % 3] = &NOTHING;
    around.planes[1][1][1] = &chunk->filled;
    padded->slot = 0;
    copy(padded, chunk, &around, closed_below);
}
