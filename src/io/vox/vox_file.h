// Parses a MagicaVoxel .vox file. The file is a list of chunks, which are tagged blocks of bytes
// and have nothing to do with a world's chunks. Everything here uses the file's axes, in which Z is
// up.
#pragma once

#include "io/loaded_world.h"
#include "io/wire.h"

enum { VOX_MAX_VOXELS = 250000000, VOX_MODEL_SIDE = 256, VOX_PALETTE_BYTES = 256 * sizeof(Colour) };

#define VOX_ANIMATION "animation frames after the first"

typedef struct {
    int size[3];
    size_t voxel_count;
    const uint8_t *voxels; // x, y, z and colour of each voxel; points into the file's bytes
} VoxModel;

// Axis i of the result is sign[i] times axis from[i] of the input, plus offset[i].
typedef struct {
    int8_t from[3], sign[3];
    int64_t offset[3];
} VoxTransform;

static const VoxTransform VOX_IDENTITY = {{0, 1, 2}, {1, 1, 1}, {0, 0, 0}};

// A node of the scene graph: a transform, a group or a shape. Each kind uses some of the fields.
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
    Colour palette[257];  // by colour index, so the file's palette starts at entry 1
    bool has_effect[256]; // the colour's material is glass, metal or a light
    Wire palette_chunks;  // copies of the chunks that describe the palette further
    bool has_voxels;
    char unknown_ids[41]; // of the first few unknown chunks, each after a space
    LoadedWorld *loaded;  // receives the notes
} VoxFile;

// `bytes` must outlive the file. Clear the file afterwards, even if this fails.
bool vox_file_parse(VoxFile *file, GBytes *bytes, LoadedWorld *loaded, GError **error);
void vox_file_clear(VoxFile *file);

typedef struct {
    char id[5];
    Wire content, children;
    const uint8_t *start; // of the whole chunk, which has `size` bytes
    size_t size;
} VoxChunk;

VoxChunk vox_next_chunk(Wire *reader);
