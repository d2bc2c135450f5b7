// Ambient occlusion: a corner of a face is darker the more of the three cells in front of it are
// filled. It is worked out for a layer of 32x32 faces at once.
//
// A face's occlusion is a byte: two bits for each corner, bottom left, bottom right, top left,
// top right, from 0 (open) to 3 (shut in).
#pragma once

#include "base/vectorised.h"
#include "mesher/padded.h"

typedef struct {
    Row bits[8][CHUNK_SIDE]; // bit x of bits[i][z] is bit i of that face's byte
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
        // a + b + diagonal, except that two walls shut a corner in whatever lies behind them.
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
