// These meshers turn the open faces of a chunk into quads. A quad is a rectangle of one or more
// faces, packed into 8 bytes.
#pragma once

#include "mesher/padded.h"

// The vertex shader unpacks these fields. They are listed from the lowest bit, with their sizes.
typedef struct {
    // x, y, z in the chunk (5 bits each), width - 1 and height - 1 (5 each), facing (3),
    // ambient occlusion of the two lower corners (4)
    uint32_t geometry;
    uint32_t appearance; // ambient occlusion of the upper corners (4), type (12), chunk slot (16)
} Quad;

static_assert(sizeof(Quad) == 8, "the docs quote this size");

typedef struct {
    Cell at; // This is the quad's cell with the smallest x, y and z, relative to the chunk.
    int width, height;
    Facing facing;
    TypeId type;
    uint32_t slot;
} UnpackedQuad;

static inline UnpackedQuad quad_unpack(Quad quad) {
    int geometry = (int)(quad.geometry & 0xfffffff);
    return (UnpackedQuad){{geometry & 31, geometry >> 5 & 31, geometry >> 10 & 31},
                          (geometry >> 15 & 31) + 1,
                          (geometry >> 20 & 31) + 1,
                          (Facing)(geometry >> 25),
                          quad.appearance >> 4 & 4095,
                          quad.appearance >> 16};
}

// Bits 16 and 17 of a slot go into these bits of `appearance`. See world_chunk_limit.
enum { QUAD_BORROWED_BITS = 0xc000 };

static inline uint32_t quad_slot_bits(uint32_t slot) {
    return slot << 16 | (slot >> 2 & QUAD_BORROWED_BITS);
}

static inline Quad quad_in_slot(Quad quad, uint32_t slot, uint32_t borrowed_bits) {
    return (Quad){quad.geometry,
                  (quad.appearance & 0xffff & ~borrowed_bits) | quad_slot_bits(slot)};
}

static inline uint32_t quad_borrowed_bits(const World *world) {
    return world_chunk_limit(world) > WORLD_MAX_CHUNKS ? QUAD_BORROWED_BITS : 0;
}

// The GPU has a table of these records, and a quad's slot is an index into that table.
typedef struct {
    Cell origin;
    int32_t cell_size;
} ChunkPlacement;

// Both meshers append Quads, grouped by facing, with the highest quads first. mesh_faces() makes
// one quad for each face. mesh_merged() merges neighbouring faces that have the same type and the
// same ambient occlusion into one rectangle. That is called greedy meshing.
bool mesh_faces(const PaddedChunk *chunk, bool occlusion, Vector *out);
bool mesh_merged(const PaddedChunk *chunk, bool occlusion, Vector *out);
