#include "mesher/bedrock.h"

enum { BLOCK = 2, PER_CHUNK = CHUNK_SIDE / BLOCK, LARGEST_BLOCK = BLOCK << (BEDROCK_LEVELS - 1) };

static const double MAX_COLUMNS = 6000.0 * 6000;

static uint16_t *height_at(const Bedrock *bedrock, int level, int x, int z) {
    return &VECTOR_AT(&bedrock->heights[level], uint16_t,
                      (size_t)z * (bedrock->width >> level) + x);
}

// Measures the columns of the chunks above `corner`. `solid` has one bit for each block in a row,
// and the loop climbs until every block has reached a gap. Then the coarser levels are updated.
static void measure_stack(Bedrock *bedrock, const World *world, Cell corner) {
    int left = (corner.x - bedrock->origin.x) / BLOCK, top = (corner.z - bedrock->origin.z) / BLOCK;
    for (int z = 0; z < PER_CHUNK; z++) {
        const Chunk *chunk = NULL;
        for (Row solid = 0x55555555, height = 0; solid; height++) {
            int y = bedrock->origin.y + (int)height, layer = y & (CHUNK_SIDE - 1);
            if (height == 0 || layer == 0)
                chunk = world_chunk_at(world, (Cell){corner.x, y, corner.z});
            Row both = chunk ? chunk->filled.rows[layer][BLOCK * z] &
                                   chunk->filled.rows[layer][BLOCK * z + 1]
                             : 0;
            for (Row ended = solid & ~(both & both >> 1); ended; ended &= ended - 1)
                *height_at(bedrock, 0, left + row_first(ended) / BLOCK, top + z) = (uint16_t)height;
            solid &= both & both >> 1;
            bedrock->highest = MAX(bedrock->highest, (int)height);
        }
    }
    for (int level = 1; level < BEDROCK_LEVELS; level++)
        for (int z = top >> level; z <= (top + PER_CHUNK - 1) >> level; z++)
            for (int x = left >> level; x <= (left + PER_CHUNK - 1) >> level; x++) {
                const uint16_t *upper = height_at(bedrock, level - 1, 2 * x, 2 * z);
                const uint16_t *lower = height_at(bedrock, level - 1, 2 * x, 2 * z + 1);
                *height_at(bedrock, level, x, z) =
                    MIN(MIN(upper[0], upper[1]), MIN(lower[0], lower[1]));
            }
}

static bool allocate_levels(Bedrock *bedrock, const World *world) {
    bedrock_clear(bedrock);
    Box box = world_cell_box(world);
    if (box_is_empty(box))
        return true;
    Cell min = cell_holding(box.min), max = cell_holding(box.max);
    bedrock->origin = (Cell){min.x & -LARGEST_BLOCK, min.y, min.z & -LARGEST_BLOCK};
    int width = ((max.x + LARGEST_BLOCK - 1) & -LARGEST_BLOCK) - bedrock->origin.x;
    int depth = ((max.z + LARGEST_BLOCK - 1) & -LARGEST_BLOCK) - bedrock->origin.z;
    bedrock->heights[0] = VECTOR_OF(uint16_t, bedrock->counter);
    if ((double)width * depth > MAX_COLUMNS)
        return true;
    for (int level = 0; level < BEDROCK_LEVELS; level++) {
        bedrock->heights[level] = VECTOR_OF(uint16_t, bedrock->counter);
        if (!vector_resize(&bedrock->heights[level],
                           (size_t)(width / BLOCK >> level) * (depth / BLOCK >> level)))
            return false;
    }
    bedrock->width = width / BLOCK;
    bedrock->depth = depth / BLOCK;
    return true;
}

bool bedrock_update(Bedrock *bedrock, const World *world, const Chunk *chunk) {
    bool first = bedrock->heights[0].item_size == 0;
    if (first && !allocate_levels(bedrock, world))
        return false;
    // A new cell below the map's bottom can be seen under the ground, so the map is switched off.
    if (chunk->box.min.y < (float)bedrock->origin.y)
        bedrock->width = bedrock->depth = 0;
    Cell from = cell_step(chunk->origin, bedrock->origin, -1);
    if (from.x >= 0 && from.z >= 0 && from.x < bedrock->width * BLOCK &&
        from.z < bedrock->depth * BLOCK)
        measure_stack(bedrock, world, chunk->origin);
    return true;
}

void bedrock_clear(Bedrock *bedrock) {
    for (int level = 0; level < BEDROCK_LEVELS; level++)
        vector_free(&bedrock->heights[level]);
    *bedrock = (Bedrock){.counter = bedrock->counter};
}

float occluder_map_height(const Bedrock *bedrock, float x, float z, float reach) {
    x = (x - (float)bedrock->origin.x) / BLOCK;
    z = (z - (float)bedrock->origin.z) / BLOCK;
    reach /= BLOCK;
    // At this level a block is as wide as the square, so the square touches at most 2x2 blocks.
    int level = reach <= 0.5f ? 0 : (int)g_bit_storage((unsigned)(2 * reach));
    if (level >= BEDROCK_LEVELS ||
        !(x >= reach && z >= reach && x + reach < (float)bedrock->width &&
          z + reach < (float)bedrock->depth))
        return -INFINITY;
    int left = (int)(x - reach) >> level, right = (int)(x + reach) >> level;
    const uint16_t *upper = height_at(bedrock, level, 0, (int)(z - reach) >> level);
    const uint16_t *lower = height_at(bedrock, level, 0, (int)(z + reach) >> level);
    int lowest = MIN(MIN(upper[left], upper[right]), MIN(lower[left], lower[right]));
    return lowest > 0 ? (float)(bedrock->origin.y + lowest) : -INFINITY;
}
