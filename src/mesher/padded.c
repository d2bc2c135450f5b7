#include "mesher/padded.h"

#include <string.h>

// Which of three chunks in a line holds a coordinate from -1 to CHUNK_SIDE.
static int third(int coordinate) {
    return (coordinate + CHUNK_SIDE) >> CHUNK_SHIFT;
}

void padded_copy(PaddedChunk *padded, const World *world, size_t slot) {
    static const Plane nothing;
    const Chunk *chunk = world_chunk(world, slot);
    const Plane *around[3][3][3]; // [y][z][x]
    for (int i = 0; i < 27; i++) {
        Cell step = {i % 3 - 1, i / 9 - 1, i / 3 % 3 - 1};
        const Chunk *other = world_chunk_at(world, cell_step(chunk->origin, step, CHUNK_SIDE));
        around[step.y + 1][step.z + 1][step.x + 1] = other ? &other->filled : &nothing;
    }

    bool empty = box_is_empty(chunk->box);
    padded->origin = chunk->origin;
    padded->slot = (uint32_t)slot;
    padded->bottom = empty ? 0 : (int)chunk->box.least.y - chunk->origin.y;
    padded->top = empty ? 0 : (int)chunk->box.most.y - chunk->origin.y;
    for (int y = padded->bottom - 1; y <= padded->top; y++)
        for (int z = -1; z <= CHUNK_SIDE; z++) {
            const Plane *const *line = around[third(y)][third(z)];
            int row_y = y & (CHUNK_SIDE - 1), row_z = z & (CHUNK_SIDE - 1);
            padded->filled[y + 1][z + 1] = line[0]->rows[row_y][row_z] >> (CHUNK_SIDE - 1) |
                                           (uint64_t)line[1]->rows[row_y][row_z] << 1 |
                                           (uint64_t)line[2]->rows[row_y][row_z]
                                               << (CHUNK_SIDE + 1);
        }
    // A copy of the lowest layer closes its underside, and casts no shade past the world's edge.
    if (world->closed_below && chunk->origin.y == 0 && padded->bottom == 0)
        memcpy(padded->filled[0], padded->filled[1], sizeof padded->filled[0]);

    padded->plane_count = chunk->plane_count;
    for (int bit = 0; bit < chunk->plane_count; bit++)
        padded->planes[bit] = chunk->planes[bit];
    for (int index = 0; index < chunk->palette_count; index++)
        padded->palette[index] = chunk->palette[index];
}
