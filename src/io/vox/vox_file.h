// The chunks of a MagicaVoxel .vox file, checked and laid out, still in the file's Z-up axes.
#pragma once

#include "base/vector.h"
#include "flyweight/texture.h"

typedef struct {
    int size[3];
    size_t voxel_count;
    const uint8_t *voxels; // x, y, z and colour of each; points into the file's bytes
} VoxModel;

// Axis i of the result is sign[i] times axis from[i] of the input, plus offset[i].
typedef struct {
    int8_t from[3], sign[3];
    int64_t offset[3];
} VoxTransform;

static const VoxTransform VOX_IDENTITY = {{0, 1, 2}, {1, 1, 1}, {0, 0, 0}};

// A transform, a group or a shape. Each is the others with some parts left empty.
typedef struct {
    int32_t id;
    bool hidden;
    int32_t layer;
    VoxTransform transform;
    size_t child_count;
    const uint8_t *children; // ids; points into the file's bytes
    bool has_model;
    int32_t model;
} VoxNode;

typedef struct {
    Vector models, nodes;
    GHashTable *hidden_layers;
    Colour palette[256];
    bool special[256]; // the colour is glass, metal or emissive
} VoxFile;

// `data` must outlive the file. Clear the file afterwards even if this fails.
bool vox_file_parse(VoxFile *file, const uint8_t *data, size_t size, GError **error);
void vox_file_clear(VoxFile *file);

int32_t vox_node_child(const VoxNode *node, size_t index);
