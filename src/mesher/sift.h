// Drops the triangles that cover no pixel's centre. Far away that is most of them, and a software
// driver spends far longer on each than this does. A GPU rejects them at no cost, and is not given
// this treatment.
#pragma once

#include "mesher/quads.h"

// Takes a cell of one node to (x w, y w, w), where x and y are in pixels.
typedef struct {
    vec3s origin, axes[3];
    vec2s screen; // its size
} Projector;

// `quads` all have one facing and lie ahead of the eye, and quad i has the vertices from
// `first_vertex` + 4 i. Writes three indices for each triangle that may cover a pixel, and returns
// the end. There must be room for all.
uint32_t *sift_quads(const Projector *projector, const Quad *quads, size_t count,
                     uint32_t first_vertex, uint32_t *indices);
