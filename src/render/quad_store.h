// Stores the quads of an octree's nodes on the GPU, and draws any ranges of them in one call.
//
// The quads are not instances, because OpenGL 3.3 cannot start a draw call at a given instance.
// The vertex shader reads each quad from a data texture instead (see shaders/culled.vert).
#pragma once

#include "camera/camera.h"
#include "gfx/buffer.h"
#include "gfx/heap.h"
#include "mesher/visible.h"
#include "render/mode.h"

typedef struct {
    const ModeSetup *setup;
    Heap quads;
    DataTexture nodes; // the origin and the cell size of each node
    size_t node_count;
    GLuint vertex_array;
    Vector firsts, counts; // the arguments of glMultiDrawArrays

    bool thorough; // the CPU lists the triangles to draw in each frame (CULLING_THOROUGH)
    Vector indices;
    Buffer index_buffer;
} QuadStore;

QuadStore quad_store_create(const ModeSetup *setup, bool thorough);
void quad_store_destroy(QuadStore *store);

// Replaces a node's quads. With `test_triangles`, the CPU keeps a copy, and later skips the
// triangles that cover no pixel. This function and the next return false when memory runs out.
bool quad_store_put(QuadStore *store, Node *node, const Vector *quads, bool test_triangles);

// Call this after one or more calls of quad_store_put.
bool quad_store_finish(QuadStore *store);

// Draws a Vector of QuadRange. The program must be in use.
void quad_store_draw(QuadStore *store, const Vector *ranges, const Camera *camera);
