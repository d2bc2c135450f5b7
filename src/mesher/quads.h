// Cells to quads: only the sides that are open, one at a time or merged into rectangles.
#pragma once

#include "mesher/padded.h"

// A rectangle of faces. shaders/quads.vert unpacks it. From the lowest bit up:
typedef struct {
    uint32_t shape; // x, y, z in the chunk (5 each), width - 1, height - 1 (5 each), facing (3),
                    // and the lower corners' occlusion (4)
    uint32_t look;  // the upper corners' occlusion (4), type (12), the chunk's slot (16)
} Quad;

static_assert(sizeof(Quad) == 8, "the docs quote this size");

// Meshers whose records are Quads. mesh_merged joins faces that touch and look alike.
bool mesh_faces(const PaddedChunk *chunk, bool occlusion, Vector *out);
bool mesh_merged(const PaddedChunk *chunk, bool occlusion, Vector *out);
