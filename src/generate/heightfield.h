// A landscape as columns, before it has cells: how high the ground and the water stand at each
// (x, z). heightfield_build turns it into chunks, with types chosen by their habitats.
#pragma once

#include "base/progress.h"
#include "world/world.h"

static const float PATCH_WAVELENGTH = 26;

typedef struct {
    float ground;  // the column has this many cells of ground, rounded, and at least one
    int16_t water; // water fills it up to this many cells
    uint8_t patch; // slow noise, for drifts of one type within another
} Column;

typedef struct {
    int width, depth;
    int sea, peak; // the heights that a habitat calls 0 and 1
    uint32_t seed;
    bool trees;
    Column *columns; // row after row of x
} Heightfield;

// Past an edge, the column at that edge.
static inline Column *heightfield_column(const Heightfield *heightfield, int x, int z) {
    x = CLAMP(x, 0, heightfield->width - 1);
    z = CLAMP(z, 0, heightfield->depth - 1);
    return &heightfield->columns[(size_t)z * heightfield->width + x];
}

static inline int column_ground(const Column *column) {
    return MAX(1, (int)(column->ground + 0.5f));
}

// Fills an empty world. Its underside is not drawn.
bool heightfield_build(const Heightfield *heightfield, World *world, int threads,
                       Progress *progress, GError **error);
