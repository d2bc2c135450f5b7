// Cells to objects: one whole cube for each cell with an open side.
#pragma once

#include "mesher/padded.h"

// The occlusion of a side that touches another cube. No visible side has this value: it makes one
// corner fully dark and the corners beside it fully light. shaders/lookup.vert tests for it.
enum { OCCLUSION_HIDDEN_SIDE = 3 };

// A Mesher whose records are Objects.
bool mesh_objects(const PaddedChunk *chunk, bool occlusion, Vector *out);

// What a world would mesh into, counted without meshing it.
typedef struct {
    size_t cubes; // cells with an open side
    size_t faces; // open sides
} WorldCounts;

WorldCounts count_objects(const World *world, int threads);

typedef struct {
    size_t users;   // cells and props
    size_t objects; // those of them that are drawn
} TypeCounts;

// One for each type. The caller frees them.
TypeCounts *count_by_type(const World *world, int threads);
