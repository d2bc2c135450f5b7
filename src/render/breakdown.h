// Divides the memory of a mode by what it is used for. Bytes on the CPU and on the GPU are added
// up.
#pragma once

#include "render/renderer.h"

typedef enum { FOR_MESHES, FOR_TEXTURES, FOR_TYPES, FOR_INSTANCES, PURPOSES } Purpose;

typedef struct {
    uint64_t bytes[PURPOSES]; // materials are counted as part of the types
} Breakdown;

// Computes what `naive` would need for these objects. The mode does not have to be loaded.
Breakdown breakdown_of_naive(const World *world, const TypeCounts *type_counts);

// Reads the real allocations of a mode that shares its flyweights.
Breakdown breakdown_of(const Renderer *renderer);
