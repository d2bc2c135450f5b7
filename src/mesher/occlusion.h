// Ambient occlusion: a corner of a face is darker the more of the three cells in front of it are
// filled. It is worked out for a row of 32 faces at once.
//
// A face's occlusion is a byte: two bits for each corner, bottom left, bottom right, top left,
// top right, from 0 (open) to 3 (shut in).
#pragma once

#include "mesher/padded.h"

typedef struct {
    Row bits[8]; // bit x of bits[i] is bit i of face x's byte
} OcclusionRow;

static inline OcclusionRow occlusion_row(const PaddedChunk *chunk, Facing facing, int y, int z) {
    const FacingAxes *axes = &facing_axes[facing];
    OcclusionRow row;
    for (size_t corner = 0; corner < 4; corner++) {
        int right = corner & 1 ? 1 : -1, up = corner & 2 ? 1 : -1;
        Cell beside = cell_step(axes->normal, axes->across, right);
        Row a = padded_row(chunk, y, z, beside);
        Row b = padded_row(chunk, y, z, cell_step(axes->normal, axes->up, up));
        Row diagonal = padded_row(chunk, y, z, cell_step(beside, axes->up, up));
        // a + b + diagonal, except that two walls shut a corner in whatever lies behind them.
        row.bits[2 * corner] = (a & b) | (a ^ b ^ diagonal);
        row.bits[2 * corner + 1] = (a & b) | (diagonal & (a | b));
    }
    return row;
}

static inline uint8_t occlusion_at(const OcclusionRow *row, int x) {
    unsigned byte = 0;
    for (int bit = 0; bit < 8; bit++)
        byte |= (row->bits[bit] >> x & 1) << bit;
    return (uint8_t)byte;
}

// The faces of the row that have this occlusion.
static inline Row occlusion_matching(const OcclusionRow *row, uint8_t byte) {
    Row differing = 0;
    for (int bit = 0; bit < 8; bit++)
        differing |= row->bits[bit] ^ -(Row)(byte >> bit & 1);
    return ~differing;
}
