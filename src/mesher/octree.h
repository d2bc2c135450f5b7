// The octree groups chunks into nodes, 2x2x2 at a time, and groups those nodes in the same way.
// Culling can then skip a whole region with one test, and `lod` keeps a coarse copy of the region
// in each node. The tree owns its nodes and their coarse cells. The world owns the chunks.
#pragma once

#include "mesher/quads.h"

enum { OCTREE_LEVELS = 5 }; // A node of level 0 is one chunk. Each further level is twice as wide.

// A NodeMesh says where a node's quads are stored. They are grouped by facing, highest quad first.
typedef struct {
    uint32_t address[FACINGS];
    uint16_t quads_above[FACINGS][CHUNK_SIDE + 1]; // Entry y counts the quads whose top is above y.
    Quad *copy; // This is a CPU copy of all the quads, or NULL. The tree's counter includes it.
} NodeMesh;

// Returns how many quads come before the first quad of a facing. FACINGS gives the total.
static inline size_t node_mesh_offset(const NodeMesh *mesh, Facing facing) {
    size_t count = 0;
    for (Facing earlier = 0; earlier < facing; earlier++)
        count += mesh->quads_above[earlier][0];
    return count;
}

typedef struct Node {
    Cell origin;
    int level;
    Box box; // This box contains the node's own cells and the cells of all its descendants.
    struct Node *parent, *children[8];
    // This is the world's chunk at level 0. Above that, it is coarse cells or NULL.
    const Chunk *cells;
    uint32_t edits_seen;
    bool stale;  // A descendant has changed, so the node needs octree_refresh().
    bool meshed; // `mesh` is ready to draw.
    int row;     // The user of the tree may store an index here. It starts at -1.
    NodeMesh mesh;
} Node;

typedef struct {
    const World *world;
    MemoryCounter *counter;
    GHashTable *root_table;
    Vector roots;                // Items are Node *.
    Vector stale[OCTREE_LEVELS]; // Items are Node *. These nodes wait for octree_refresh().
    size_t node_count;
} Octree;

Octree octree_create(const World *world, MemoryCounter *counter);
void octree_destroy(Octree *tree);

// Returns the leaf node of a chunk, or NULL if memory runs out. A new root gets all the chunks of
// its region at once, so that each coarse node is built only once.
Node *octree_leaf(Octree *tree, const Chunk *chunk);

// Updates the box of a stale node, and also its cells if `coarse` is true. Refresh the children
// first. Different nodes may be refreshed on different threads. Returns false if memory runs out.
bool octree_refresh(Node *node, bool coarse);

// Fills in `reaching`. The quads must be in the order in which the meshers produce them.
void node_mesh_index(NodeMesh *mesh, const Quad *quads, size_t count);
