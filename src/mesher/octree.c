#include "mesher/octree.h"

#include "mesher/coarsen.h"

enum { TOP = OCTREE_LEVELS - 1, ROOT_SIDE = CHUNK_SIDE << TOP };

Octree octree_create(const World *world, MemoryCounter *counter) {
    Octree tree = {world, counter, g_hash_table_new(NULL, NULL),
                   .roots = VECTOR_OF(Node *, counter)};
    for (int level = 0; level < OCTREE_LEVELS; level++)
        tree.stale[level] = VECTOR_OF(Node *, counter);
    return tree;
}

// NOLINTNEXTLINE(misc-no-recursion): the depth is at most OCTREE_LEVELS
static void free_node(Octree *tree, Node *node) {
    if (!node)
        return;
    for (int i = 0; i < 8; i++)
        free_node(tree, node->children[i]);
    memory_free(tree->counter, node->mesh.copy,
                node_mesh_offset(&node->mesh, FACINGS) * sizeof(Quad));
    if (node->level > 0)
        chunk_free((Chunk *)node->cells);
    memory_free(tree->counter, node, sizeof *node);
}

void octree_destroy(Octree *tree) {
    for (size_t i = 0; i < tree->roots.count; i++)
        free_node(tree, VECTOR_AT(&tree->roots, Node *, i));
    for (int level = 0; level < OCTREE_LEVELS; level++)
        vector_free(&tree->stale[level]);
    vector_free(&tree->roots);
    g_clear_pointer(&tree->root_table, g_hash_table_unref);
}

static Node *new_node(Octree *tree, Node *parent, Cell within) {
    Node *node = memory_allocate(tree->counter, sizeof *node);
    int level = parent ? parent->level - 1 : TOP, mask = -(CHUNK_SIDE << level);
    if (node) {
        *node = (Node){.origin = {within.x & mask, within.y & mask, within.z & mask},
                       .level = level,
                       .box = BOX_EMPTY,
                       .parent = parent,
                       .row = -1};
        tree->node_count++;
    }
    return node;
}

static Node *update_leaf(Octree *tree, Node *node, const Chunk *chunk) {
    while (node->level > 0) {
        int shift = CHUNK_SHIFT + node->level - 1;
        Cell at = chunk->origin;
        Node **child = &node->children[(at.x >> shift & 1) | (at.y >> shift & 1) << 1 |
                                       (at.z >> shift & 1) << 2];
        if (!*child && !(*child = new_node(tree, node, at)))
            return NULL;
        node = *child;
    }
    if (node->cells && node->edits_seen == chunk->edits)
        return node;
    node->cells = chunk;
    node->edits_seen = chunk->edits;
    node->box = chunk->box;
    for (Node *above = node->parent; above && !above->stale; above = above->parent) {
        above->stale = true;
        if (!vector_append(&tree->stale[above->level], &above))
            return NULL;
    }
    return node;
}

static Node *add_root(Octree *tree, Cell origin) {
    enum { ACROSS = ROOT_SIDE / CHUNK_SIDE };
    Node *root =
        vector_reserve(&tree->roots, tree->roots.count + 1) ? new_node(tree, NULL, origin) : NULL;
    if (!root || !vector_append(&tree->roots, &root))
        return NULL;
    g_hash_table_insert(tree->root_table, world_chunk_key(origin), root);
    for (int i = 0; i < ACROSS * ACROSS * ACROSS; i++) {
        Cell step = {i % ACROSS, i / ACROSS / ACROSS, i / ACROSS % ACROSS};
        const Chunk *chunk = world_chunk_at(tree->world, cell_step(origin, step, CHUNK_SIDE));
        if (chunk && !update_leaf(tree, root, chunk))
            return NULL;
    }
    return root;
}

Node *octree_leaf(Octree *tree, const Chunk *chunk) {
    Cell origin = {chunk->origin.x & -ROOT_SIDE, chunk->origin.y & -ROOT_SIDE,
                   chunk->origin.z & -ROOT_SIDE};
    Node *root = g_hash_table_lookup(tree->root_table, world_chunk_key(origin));
    if (!root)
        root = add_root(tree, origin);
    return root ? update_leaf(tree, root, chunk) : NULL;
}

bool octree_refresh(Node *node, bool coarse) {
    const Chunk *parts[8];
    node->stale = false;
    node->box = BOX_EMPTY;
    for (int i = 0; i < 8; i++) {
        parts[i] = node->children[i] ? node->children[i]->cells : NULL;
        if (node->children[i])
            node->box = box_union(node->box, node->children[i]->box);
    }
    if (!coarse)
        return true;
    chunk_free((Chunk *)node->cells);
    node->cells = coarsen(parts);
    if (node->cells && !box_is_empty(node->box)) {
        float scale = (float)(1 << node->level);
        node->box =
            (Box){glms_vec3_muladds(node->cells->box.min, scale, cell_corner(node->origin)),
                  glms_vec3_muladds(node->cells->box.max, scale, cell_corner(node->origin))};
    }
    return node->cells != NULL;
}

void node_mesh_index(NodeMesh *mesh, const Quad *quads, size_t count) {
    memset(mesh->quads_above, 0, sizeof mesh->quads_above);
    for (size_t i = 0; i < count; i++) {
        UnpackedQuad unpacked = quad_unpack(quads[i]);
        bool horizontal = unpacked.facing == UP || unpacked.facing == DOWN;
        mesh->quads_above[unpacked.facing]
                         [unpacked.at.y + (horizontal ? 0 : unpacked.height - 1)]++;
    }
    for (Facing facing = 0; facing < FACINGS; facing++)
        for (int y = CHUNK_SIDE; y-- > 0;)
            mesh->quads_above[facing][y] += mesh->quads_above[facing][y + 1];
}
