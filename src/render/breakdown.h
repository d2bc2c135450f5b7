// A mode's bytes by what they are for, on the CPU and the GPU together.
#pragma once

#include "render/renderer.h"

typedef enum { FOR_MESHES, FOR_TEXTURES, FOR_TYPES, FOR_INSTANCES, PURPOSES } Purpose;

typedef struct {
    uint64_t bytes[PURPOSES]; // materials count with types
} Breakdown;

// For `naive`, which need not be loaded: its copies for each of the tally's objects.
Breakdown breakdown_of_naive(const World *world, const TypeCounts *type_counts);

// For a mode that shares: its real allocations.
Breakdown breakdown_of(const Renderer *renderer);
