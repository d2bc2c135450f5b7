// A heightfield describes a landscape by the height of the ground and of the water at each (x, z).
// heightfield_build() turns it into cells, and chooses their types by habitat (see habitat.h).
#pragma once

#include "base/progress.h"
#include "world/world.h"

static const float PATCH_WAVELENGTH = 26;

typedef struct {
    float ground;  // This is the height of the ground, in cells.
    int16_t water; // Water fills the column up to this height.
    uint8_t patch; // This smooth noise makes patches of one type inside another type.
} Column;

typedef struct {
    int width, depth;
    int sea, peak; // A Habitat calls these two heights 0 and 1.
    uint32_t seed;
    bool trees;
    Column *columns; // The column at (x, z) has the index z * width + x.
} Heightfield;

// A position outside the heightfield gives the nearest column on its edge.
static inline Column *heightfield_column(const Heightfield *heightfield, int x, int z) {
    x = CLAMP(x, 0, heightfield->width - 1);
    z = CLAMP(z, 0, heightfield->depth - 1);
    return &heightfield->columns[(size_t)z * heightfield->width + x];
}

static inline int column_ground(const Column *column) {
    return MAX(1, (int)(column->ground + 0.5f));
}

// Fills an empty world. The underside of that world is not drawn.
bool heightfield_build(const Heightfield *heightfield, World *world, int threads,
                       Progress *progress, GError **error);
