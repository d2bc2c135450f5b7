#include "mesher/occluder_map.h"

enum { BLOCK = 2, PER_CHUNK = CHUNK_SIDE / BLOCK, LARGEST_BLOCK = BLOCK << (OCCLUDER_LEVELS - 1) };

static const double MAX_COLUMNS = 6000.0 * 6000;

static uint16_t *height_at(const OccluderMap *occluders, int level, int x, int z) {
    return &VECTOR_AT(&occluders->heights[level], uint16_t,
                      (size_t)z * (occluders->width >> level) + x);
}

// Measures the columns of the chunks above `corner`. `solid` has one bit for each block in a row,
// and the loop climbs until every block has reached a gap. Then the coarser levels are updated.
static void measure_stack(OccluderMap *occluders, const World *world, Cell corner) {
    int left = (corner.x - occluders->origin.x) / BLOCK,
        top = (corner.z - occluders->origin.z) / BLOCK;
    for (int z = 0; z < PER_CHUNK; z++) {
        const Chunk *chunk = NULL;
        for (Row solid = 0x55555555, height = 0; solid; height++) {
            int y = occluders->origin.y + (int)height, layer = y & (CHUNK_SIDE - 1);
            if (height == 0 || layer == 0)
                chunk = world_chunk_at(world, (Cell){corner.x, y, corner.z});
            Row both = chunk ? chunk->filled.rows[layer][BLOCK * z] &
                                   chunk->filled.rows[layer][BLOCK * z + 1]
                             : 0;
            for (Row ended = solid & ~(both & both >> 1); ended; ended &= ended - 1)
                *height_at(occluders, 0, left + row_first(ended) / BLOCK, top + z) =
                    (uint16_t)height;
            solid &= both & both >> 1;
            occluders->highest = MAX(occluders->highest, (int)height);
        }
    }
    for (int level = 1; level < OCCLUDER_LEVELS; level++)
        for (int z = top >> level; z <= (top + PER_CHUNK - 1) >> level; z++)
            for (int x = left >> level; x <= (left + PER_CHUNK - 1) >> level; x++) {
                const uint16_t *upper = height_at(occluders, level - 1, 2 * x, 2 * z);
                const uint16_t *lower = height_at(occluders, level - 1, 2 * x, 2 * z + 1);
                *height_at(occluders, level, x, z) =
                    MIN(MIN(upper[0], upper[1]), MIN(lower[0], lower[1]));
            }
}

static bool allocate_levels(OccluderMap *occluders, const World *world) {
    occluder_map_clear(occluders);
    Box box = world_cell_box(world);
    if (box_is_empty(box))
        return true;
    Cell min = cell_at_point(box.min), max = cell_at_point(box.max);
    occluders->origin = (Cell){min.x & -LARGEST_BLOCK, min.y, min.z & -LARGEST_BLOCK};
    int width = ((max.x + LARGEST_BLOCK - 1) & -LARGEST_BLOCK) - occluders->origin.x;
    int depth = ((max.z + LARGEST_BLOCK - 1) & -LARGEST_BLOCK) - occluders->origin.z;
    occluders->heights[0] = VECTOR_OF(uint16_t, occluders->counter);
    if ((double)width * depth > MAX_COLUMNS)
        return true;
    for (int level = 0; level < OCCLUDER_LEVELS; level++) {
        occluders->heights[level] = VECTOR_OF(uint16_t, occluders->counter);
        if (!vector_resize(&occluders->heights[level],
                           (size_t)(width / BLOCK >> level) * (depth / BLOCK >> level)))
            return false;
    }
    occluders->width = width / BLOCK;
    occluders->depth = depth / BLOCK;
    return true;
}

bool occluder_map_update(OccluderMap *occluders, const World *world, const Chunk *chunk) {
    bool first = occluders->heights[0].item_size == 0;
    if (first && !allocate_levels(occluders, world))
        return false;
    // A new cell below the map's bottom can be seen under the ground, so the map is switched off.
    if (chunk->box.min.y < (float)occluders->origin.y)
        occluders->width = occluders->depth = 0;
    Cell from = cell_step(chunk->origin, occluders->origin, -1);
    if (from.x >= 0 && from.z >= 0 && from.x < occluders->width * BLOCK &&
        from.z < occluders->depth * BLOCK)
        measure_stack(occluders, world, chunk->origin);
    return true;
}

void occluder_map_clear(OccluderMap *occluders) {
    for (int level = 0; level < OCCLUDER_LEVELS; level++)
        vector_free(&occluders->heights[level]);
    *occluders = (OccluderMap){.counter = occluders->counter};
}

float occluder_map_height(const OccluderMap *occluders, float x, float z, float reach) {
    x = (x - (float)occluders->origin.x) / BLOCK;
    z = (z - (float)occluders->origin.z) / BLOCK;
    reach /= BLOCK;
    // At this level a block is as wide as the square, so the square touches at most 2x2 blocks.
    int level = reach <= 0.5f ? 0 : (int)g_bit_storage((unsigned)(2 * reach));
    if (level >= OCCLUDER_LEVELS ||
        !(x >= reach && z >= reach && x + reach < (float)occluders->width &&
          z + reach < (float)occluders->depth))
        return -INFINITY;
    int left = (int)(x - reach) >> level, right = (int)(x + reach) >> level;
    const uint16_t *upper = height_at(occluders, level, 0, (int)(z - reach) >> level);
    const uint16_t *lower = height_at(occluders, level, 0, (int)(z + reach) >> level);
    int lowest = MIN(MIN(upper[left], upper[right]), MIN(lower[left], lower[right]));
    return lowest > 0 ? (float)(occluders->origin.y + lowest) : -INFINITY;
}
