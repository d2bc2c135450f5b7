// An occluder is something that hides what is behind it. This map stores the occluders that
// horizon.h uses: for each place, the height up to which the ground is solid with no gap. A cave or
// an overhang only makes that height lower, so the map never hides something that is visible.
#pragma once

#include "world/world.h"

// The map is a pyramid. Level 0 has one height for each block of 2x2 columns, and each further
// level doubles the width of the blocks.
enum { OCCLUDER_LEVELS = 7 };

// Set `counter`, and start every other field at zero.
typedef struct {
    MemoryCounter *counter;
    Cell origin;      // origin.y is the bottom of the world.
    int highest;      // No height in the map is greater than this.
    int width, depth; // This is the size of level 0. It is 0 if the world is too wide for a map.
    // Each uint16_t is the lowest height in its block, above origin.y.
    Vector heights[OCCLUDER_LEVELS];
} OccluderMap;

// Call this function for each new or changed chunk. It returns false if memory runs out.
bool occluder_map_update(OccluderMap *occluders, const World *world, const Chunk *chunk);
void occluder_map_clear(OccluderMap *occluders);

// Returns a height up to which the ground is solid within `reach` of (x, z) on both axes.
// Returns -INFINITY if there is no such height.
float occluder_map_height(const OccluderMap *occluders, float x, float z, float reach);

// Returns false if the eye is so high that the ground can hide almost nothing.
static inline bool occluder_map_may_hide(const OccluderMap *occluders, vec3s eye) {
    return eye.y < (float)(occluders->origin.y + 2 * occluders->highest);
}
