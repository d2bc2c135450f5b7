// The chunks of a world, gathered eight at a time into ever larger nodes. It lets a search skip a
// whole region at once, and gives `lod` somewhere to keep that region's coarse cells.
#pragma once

#include "mesher/quads.h"

enum { OCTREE_LEVELS = 5 }; // level 0 is a chunk, and a cell at level 4 is 16 across

// Where a node's quads are kept. Those of one facing lie together, the highest first.
typedef struct {
    uint32_t address[FACINGS];
    uint16_t reaching[FACINGS][CHUNK_SIDE + 1]; // [y]: how many reach above height y in the node
    Quad *copy; // of them all, facing after facing, or NULL; it is in the tree's ledger
} NodeMesh;

// How many quads come before those of a facing. For FACINGS, that is all of them.
static inline size_t node_mesh_before(const NodeMesh *mesh, Facing facing) {
    size_t count = 0;
    for (Facing earlier = 0; earlier < facing; earlier++)
        count += mesh->reaching[earlier][0];
    return count;
}

typedef struct Node {
    Cell origin;
    int level;
    Box box; // holds its own cells, and those of every node below it
    struct Node *parent, *children[8];
    const Chunk *cells; // the world's at level 0, and above that its own, or NULL
    uint32_t edits_seen;
    bool stale;  // something below it has changed
    bool meshed; // `mesh` may be drawn
    int row;     // for its owner's use; starts at -1
    NodeMesh mesh;
} Node;

typedef struct {
    const World *world;
    MemoryCounter *counter;
    GHashTable *roots_by_place;
    Vector roots;                // Node *
    Vector stale[OCTREE_LEVELS]; // Node *, until octree_refresh
    size_t node_count;
} Octree;

Octree octree_create(const World *world, MemoryCounter *counter);
void octree_destroy(Octree *tree);

// The node of a chunk. The first in a region brings in all the others there, so that each coarse
// node is built once. NULL when memory runs out.
Node *octree_leaf(Octree *tree, const Chunk *chunk);

// Brings the box of a stale node up to date and, with `coarse`, its cells. Its children must be
// up to date. Different nodes may be refreshed on different threads. False when memory runs out.
bool octree_refresh(Node *node, bool coarse);

// Fills in `reaching`, from quads in the order that the meshers make them.
void node_mesh_index(NodeMesh *mesh, const Quad *quads, size_t count);
