// Ambient occlusion darkens a corner of a face when other cells are close to that corner. Three
// cells in front of the face touch each corner, and each filled cell makes the corner darker.
//
// The result for a face is one byte, with two bits for each corner, from 0 (light) to 3 (dark). The
// order is bottom left, bottom right, top left, top right. A layer of 32x32 faces is done at once.
#pragma once

#include "base/vectorised.h"
#include "mesher/padded.h"

typedef struct {
    Row bits[8][CHUNK_SIDE]; // Bit x of bits[i][z] is bit i of the byte for the face at (x, z).
} OcclusionLayer;

INLINED void occlusion_find(const PaddedChunk *chunk, Facing facing, int y,
                            OcclusionLayer *restrict layer) {
    const FacingAxes *axes = &facing_axes[facing];
    for (size_t corner = 0; corner < 4; corner++) {
        int right = corner & 1 ? 1 : -1, up = corner & 2 ? 1 : -1;
        Cell beside = cell_step(axes->normal, axes->across, right);
        const Row *a = padded_layer(chunk, y, beside);
        const Row *b = padded_layer(chunk, y, cell_step(axes->normal, axes->up, up));
        const Row *diagonal = padded_layer(chunk, y, cell_step(beside, axes->up, up));
        // The result is a + b + diagonal. If both a and b are filled, the result is always 3.
        for (int z = 0; z < CHUNK_SIDE; z++) {
            layer->bits[2 * corner][z] = (a[z] & b[z]) | (a[z] ^ b[z] ^ diagonal[z]);
            layer->bits[2 * corner + 1][z] = (a[z] & b[z]) | (diagonal[z] & (a[z] | b[z]));
        }
    }
}

INLINED uint8_t occlusion_at(const OcclusionLayer *layer, int x, int z) {
    unsigned byte = 0;
    for (int bit = 0; bit < 8; bit++)
        byte |= (layer->bits[bit][z] >> x & 1) << bit;
    return (uint8_t)byte;
}
