// Cells to objects: one whole cube for each cell with an open side.
#pragma once

#include "mesher/padded.h"

// A Mesher whose records are Objects.
bool mesh_objects(const PaddedChunk *chunk, bool occlusion, Vector *out);

// What a world would mesh into, counted without meshing it.
typedef struct {
    size_t cubes; // cells with an open side
    size_t faces; // open sides
} Census;

Census census_take(const World *world, int threads);

typedef struct {
    size_t users;   // cells and props
    size_t objects; // those of them that are drawn
} Tally;

// One for each type. The caller frees them.
Tally *tally_take(const World *world, int threads);
