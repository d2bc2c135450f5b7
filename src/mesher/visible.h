// Finds the quads that a camera may see: in the frustum, facing it, and above the horizon. They
// come near to far, so that the depth test can reject what lies behind.
#pragma once

#include "mesher/horizon.h"
#include "mesher/octree.h"

typedef struct {
    vec4s planes[6]; // of the frustum, facing in
    vec3s eye, forward;
    bool orthographic;
    // Pixels across one cell: at one cell ahead of the eye, or anywhere if orthographic.
    float pixels_per_cell;
    float coarse_pixels; // a coarse cell may be this many across; 0 for no coarse cells
    const Horizon *horizon;
} Sight;

typedef enum { OUTSIDE, PARTLY_INSIDE, INSIDE } Containment;

Containment sight_frames(const Sight *sight, Box box);

typedef struct {
    const Node *node;
    Facing facing;
    uint32_t first, count; // among the node's quads of that facing
    float cell_pixels;     // the most that one of its cells covers, across
} QuadRange;

// Replaces the contents of `ranges`, which must have room for six for each node. Nothing is
// allocated. It reorders the tree's roots.
void visible_find(Octree *tree, const Sight *sight, Vector *ranges);
