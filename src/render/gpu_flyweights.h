// The GPU's one copy of a world's flyweights. All the meshes are in one vertex buffer, all the
// textures are in one atlas, and all the materials are in one table that a type id indexes.
// Once these are bound, objects of any type can be drawn without binding anything else.
#pragma once

#include "flyweight/ids.h"
#include "flyweight/vertex.h"
#include "gfx/atlas.h"
#include "gfx/buffer.h"
#include "gfx/data_texture.h"

typedef struct Flyweights Flyweights;
typedef struct _GError GError; // NOLINT: this is GLib's own name

// The texture unit of each sampler in the shaders.
enum { UNIT_ATLAS, UNIT_MATERIALS, UNIT_CHUNKS, UNIT_QUADS };

// Says where a mesh is in the vertex buffer.
typedef struct {
    GLint first;
    GLsizei count;
} VertexRange;

static const VertexRange CUBE_VERTICES = {0, 36}; // the cube is always the first mesh

typedef struct GpuFlyweights {
    Buffer vertices;           // of Vertex
    VertexRange *mesh_of_type; // indexed by type id
    Atlas atlas;
    DataTexture materials;             // each type has `submeshes` rows
    struct MaterialRow *material_rows; // the CPU's copy of `materials`
    size_t type_count, submeshes;
    MemoryCounter *counter;
} GpuFlyweights;

// Destroy the flyweights afterwards, even if this fails.
bool gpu_flyweights_create(GpuFlyweights *gpu, const Flyweights *flyweights, MemoryCounter *counter,
                           GError **error);
void gpu_flyweights_destroy(GpuFlyweights *gpu);

// Binds the atlas and the table of materials.
void gpu_flyweights_bind(const GpuFlyweights *gpu);

// Uploads a material's new colour to the rows of the types that use the material.
void gpu_flyweights_recolour(const GpuFlyweights *gpu, const Flyweights *flyweights, MaterialId id);
