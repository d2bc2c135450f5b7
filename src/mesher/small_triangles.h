// This module does small-triangle culling: it drops each triangle that covers no pixel centre, and
// so would draw nothing. Most distant triangles are that small. A software GL driver spends much
// longer on such a triangle than this test does.
#pragma once

#include "mesher/quads.h"

// This projection maps a cell of one node to (x * w, y * w, w), where x and y are in pixels.
typedef struct {
    vec3s origin, axes[3];
    vec2s screen;   // This is the size of the picture in pixels.
    float subpixel; // The rasteriser rounds each corner to this fraction of a pixel.
} PixelProjection;

// Writes three indices for each triangle that may cover a pixel, and returns the end of the output.
// `indices` must have room for every triangle. The quads must have the same facing and be in front
// of the eye. The vertices of quad i start at `first_vertex` + 6 * i.
uint32_t *cull_small_triangles(const PixelProjection *projection, const Quad *quads, size_t count,
                               uint32_t first_vertex, uint32_t *indices);
