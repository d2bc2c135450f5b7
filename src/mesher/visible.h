// This module finds the quads that a camera may see. It applies frustum culling, back-face culling
// and occlusion culling. The result is ordered from near to far, which helps the depth test.
#pragma once

#include "mesher/horizon.h"
#include "mesher/octree.h"

typedef struct {
    vec4s planes[6]; // These are the planes of the view frustum. Their normals point inwards.
    vec3s eye, forward;
    bool orthographic;
    // A cell at distance 1 is this many pixels wide (at any distance, if orthographic).
    float pixels_per_cell;
    // A coarse cell may be up to this many pixels wide. 0 allows no coarse cells.
    float coarse_pixels;
    const Horizon *horizon;
} CullView;

typedef enum { OUTSIDE, PARTLY_INSIDE, INSIDE } Containment;

Containment frustum_test_box(const CullView *view, Box box);

typedef struct {
    const Node *node;
    Facing facing;
    uint32_t first, count; // The range is within the node's quads of this facing.
    float cell_pixels;     // No cell of the node is wider than this on the screen.
} QuadRange;

// Replaces the contents of `ranges`, which must have room for six ranges per node. This function
// allocates no memory. It changes the order of the tree's roots.
void visible_find(Octree *tree, const CullView *view, Vector *ranges);
