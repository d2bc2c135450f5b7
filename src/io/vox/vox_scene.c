#include "io/vox/vox_scene.h"

#include "io/input.h"

enum { MAX_DEPTH = 256, MAX_VISITS = 1000000 };

// This turns (x, y, z) into (x, z, -y). Swapping two axes instead would mirror the world.
static const VoxTransform Y_UP_FROM_Z_UP = {{0, 2, 1}, {1, 1, -1}, {0, 0, 0}};

typedef struct {
    const VoxFile *file;
    GHashTable *nodes; // by id
    const VoxNode *path[MAX_DEPTH];
    size_t visits, voxels;
    Vector *placements;
} Walk;

static VoxTransform compose(VoxTransform outer, VoxTransform inner) {
    VoxTransform both;
    for (int axis = 0; axis < 3; axis++) {
        int via = (uint8_t)outer.from[axis];
        both.from[axis] = inner.from[via];
        both.sign[axis] = (int8_t)(outer.sign[axis] * inner.sign[via]);
        both.offset[axis] = outer.offset[axis] + outer.sign[axis] * inner.offset[via];
    }
    return both;
}

static bool place_model(Walk *walk, int32_t index, VoxTransform transform, GError **error) {
    if (index < 0 || (size_t)index >= walk->file->models.count)
        return fail(error, BAD_INPUT, "the scene uses model %d, which is not in the file", index);
    const VoxModel *model = &VECTOR_AT(&walk->file->models, VoxModel, index);
    walk->voxels += model->voxel_count;
    if (walk->voxels > VOX_MAX_VOXELS)
        return fail(error, BAD_INPUT, "the scene places more than the limit of 250 million voxels");
    VoxTransform to_pivot = VOX_IDENTITY;
    for (int axis = 0; axis < 3; axis++)
        to_pivot.offset[axis] = -(model->size[axis] / 2);
    transform = compose(transform, to_pivot);
    for (int axis = 0; axis < 3; axis++) {
        // The transform applies to a voxel's centre, so a reversed axis ends one cell lower.
        transform.offset[axis] -= transform.sign[axis] < 0;
        if (ABS(transform.offset[axis]) >= WORLD_LIMIT - UINT8_MAX)
            return fail(error, BAD_INPUT, "a model stands past the limit of %d from the origin",
                        WORLD_LIMIT - UINT8_MAX);
    }
    VoxPlacement placement = {model, transform};
    return check_memory(vector_append(walk->placements, &placement), error);
}

// NOLINTNEXTLINE(misc-no-recursion): MAX_DEPTH bounds it
static bool visit(Walk *walk, int32_t id, int depth, VoxTransform transform, GError **error) {
    const VoxNode *node = g_hash_table_lookup(walk->nodes, GINT_TO_POINTER(id));
    if (!node)
        return fail(error, BAD_INPUT, "the scene uses node %d, which is not in the file", id);
    for (int above = 0; above < depth; above++)
        if (walk->path[above] == node)
            return fail(error, BAD_INPUT, "the scene graph loops: node %d contains itself", id);
    if (depth == MAX_DEPTH)
        return fail(error, BAD_INPUT, "the scene graph is nested past the limit of %d", MAX_DEPTH);
    if (++walk->visits > MAX_VISITS)
        return fail(error, BAD_INPUT,
                    "the scene graph expands to more than the limit of a million nodes");
    bool layer_hidden =
        g_hash_table_contains(walk->file->hidden_layers, GINT_TO_POINTER(node->layer));
    if (node->hidden || layer_hidden) {
        input_left_out(walk->file->loaded, true, layer_hidden ? "hidden layers" : "hidden objects");
        return true;
    }
    walk->path[depth] = node;
    transform = compose(transform, node->transform);
    Wire children = wire_reader(node->children, 4 * node->child_count);
    for (size_t i = 0; i < node->child_count; i++)
        if (!visit(walk, (int32_t)wire_number(&children, 0, SIZE_MAX), depth + 1, transform, error))
            return false;
    return !node->has_model || place_model(walk, node->model, transform, error);
}

bool vox_scene_place(const VoxFile *file, Vector *placements, GError **error) {
    g_autoptr(GHashTable) nodes = g_hash_table_new(NULL, NULL);
    Walk walk = {.file = file, .nodes = nodes, .placements = placements};
    // In a file without a scene graph, the models are the frames of an animation.
    input_left_out(file->loaded, file->nodes.count == 0 && file->models.count > 1, VOX_ANIMATION);
    if (file->nodes.count == 0)
        return file->models.count == 0 || place_model(&walk, 0, Y_UP_FROM_Z_UP, error);
    g_autoptr(GHashTable) used_models = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < file->nodes.count; i++) {
        VoxNode *node = &VECTOR_AT(&file->nodes, VoxNode, i);
        if (!g_hash_table_insert(nodes, GINT_TO_POINTER(node->id), node))
            return fail(error, BAD_INPUT, "two scene nodes have the id %d", node->id);
        if (node->has_model)
            g_hash_table_add(used_models, GINT_TO_POINTER(node->model));
    }
    input_left_out(file->loaded, g_hash_table_size(used_models) < file->models.count,
                   "models that the scene does not place");
    return visit(&walk, 0, 0, Y_UP_FROM_Z_UP, error);
}

bool vox_scene_fits_grid(const Vector *placements, GError **error) {
    // A model is at most 256 cells a side, so it touches at most 9 chunks on each axis.
    if (placements->count * 9 * 9 * 9 <= WORLD_MAX_CHUNKS)
        return true;
    g_autoptr(GHashTable) chunk_keys = g_hash_table_new(NULL, NULL);
    void *last = &chunk_keys;
    for (size_t i = 0; i < placements->count; i++) {
        const VoxPlacement *placement = &VECTOR_AT(placements, VoxPlacement, i);
        for (size_t v = 0; v < placement->model->voxel_count; v++) {
            void *key =
                world_chunk_key(vox_placed_cell(placement, placement->model->voxels + 4 * v));
            if (key != last && g_hash_table_add(chunk_keys, key) &&
                g_hash_table_size(chunk_keys) > WORLD_MAX_CHUNKS)
                return fail(error, BAD_INPUT, WORLD_TOO_MANY_CHUNKS);
            last = key;
        }
    }
    return true;
}
