// How high the ground is solid, with no gap, from the bottom of the world. Whatever is under that
// height can hide things. A cave or an overhang only lowers it, and so is always safe.
#pragma once

#include "world/world.h"

enum { BEDROCK_LEVELS = 7 }; // level 0 has a height for each 2x2 columns, and level 6 for 128x128

// Starts zeroed, but for the ledger.
typedef struct {
    MemoryCounter *counter;
    Cell origin;                    // its y is the floor of the world
    int highest;                    // no height is greater
    int width, depth;               // of level 0; both 0 for a world too wide to be worth it
    Vector heights[BEDROCK_LEVELS]; // uint16_t above the floor: the lowest in each block
} Bedrock;

// Call for each chunk that is new or changed. False when memory runs out.
bool bedrock_update(Bedrock *bedrock, const World *world, const Chunk *chunk);
void bedrock_clear(Bedrock *bedrock);

// A height that is solid under every point within `reach` of (x, z), on both axes. -INFINITY where
// there is none.
float bedrock_under(const Bedrock *bedrock, float x, float z, float reach);

// From high above, the ground hides next to nothing.
static inline bool bedrock_may_hide(const Bedrock *bedrock, vec3s eye) {
    return eye.y < (float)(bedrock->origin.y + 2 * bedrock->highest);
}
