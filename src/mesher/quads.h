// Cells to quads: only the sides that are open, one at a time or merged into rectangles.
#pragma once

#include "mesher/padded.h"

// A rectangle of faces. shaders/unpack_quad.vert unpacks it. From the lowest bit up:
typedef struct {
    uint32_t shape; // x, y, z in the chunk (5 each), width - 1, height - 1 (5 each), facing (3),
                    // and the lower corners' occlusion (4)
    uint32_t look;  // the upper corners' occlusion (4), type (12), the chunk's slot (16)
} Quad;

static_assert(sizeof(Quad) == 8, "the docs quote this size");

typedef struct {
    Cell at; // the lowest of its cells, in the chunk
    int width, height;
    Facing facing;
    TypeId type;
    uint32_t slot;
} QuadParts;

static inline QuadParts quad_unpack(Quad quad) {
    int shape = (int)(quad.shape & 0xfffffff);
    return (QuadParts){{shape & 31, shape >> 5 & 31, shape >> 10 & 31},
                       (shape >> 15 & 31) + 1,
                       (shape >> 20 & 31) + 1,
                       (Facing)(shape >> 25),
                       quad.look >> 4 & 4095,
                       quad.look >> 16};
}

static inline Quad quad_in_slot(Quad quad, uint32_t slot) {
    return (Quad){quad.shape, (quad.look & 0xffff) | slot << 16};
}

// What a quad's slot leads to on the GPU.
typedef struct {
    Cell origin;
    int32_t cell_size;
} ChunkRow;

// Meshers whose records are Quads: facing after facing, and within each, those with the highest
// tops first. mesh_merged joins faces that touch and look alike.
bool mesh_faces(const PaddedChunk *chunk, bool occlusion, Vector *out);
bool mesh_merged(const PaddedChunk *chunk, bool occlusion, Vector *out);
