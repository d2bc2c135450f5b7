// The quads of an octree's nodes, on the GPU at 8 bytes each, and drawn by ranges. They are not
// instances: the vertex shader fetches each through a shared index buffer, which is quicker than an
// instance of four vertices, and lets one call draw any number of ranges.
#pragma once

#include "camera/camera.h"
#include "gfx/heap.h"
#include "mesher/visible.h"

typedef struct {
    MemoryCounter *counter;
    Heap quads;
    Vector node_rows; // each node's origin and scale
    Table nodes;      // the same, on the GPU
    size_t rows_sent;
    Buffer indices;
    GLuint vertex_array;
    Vector counts, base_vertices, offsets; // the arguments of a draw

    size_t siftable;
    Vector sifted; // indices
    Buffer sifted_buffer;
} QuadStore;

QuadStore quad_store_create(MemoryCounter *once, MemoryCounter *each);
void quad_store_destroy(QuadStore *store);

// Replaces a node's quads. With `sift` they are kept on the CPU too, to be sifted (mesher/sift.h).
// This and the next are false when memory runs out.
bool quad_store_put(QuadStore *store, Node *node, const Vector *quads, bool sift);

// Call after a run of puts.
bool quad_store_settle(QuadStore *store);

// The program must be in use.
void quad_store_draw(QuadStore *store, const Vector *ranges, const Camera *camera);
