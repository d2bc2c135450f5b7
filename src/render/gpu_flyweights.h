// The GPU's one copy of a world's flyweights. All the meshes are in one vertex buffer, all the
// textures are in one atlas, and all the materials are in one table that a type id indexes.
// Once these are bound, objects of any type can be drawn without binding anything else.
#pragma once

#include "flyweight/flyweights.h"
#include "gfx/buffer.h"
#include "gfx/data_texture.h"
#include "render/atlas_packer.h"

// The texture unit of each sampler in the shaders.
enum { UNIT_ATLAS, UNIT_MATERIALS, UNIT_CHUNKS, UNIT_QUADS };

// Says where a mesh is in the vertex buffer.
typedef struct {
    GLint first;
    GLsizei count;
} VertexRange;

static const VertexRange CUBE_VERTICES = {0, 36}; // the cube is always the first mesh

// A material as a shader reads it, in one uvec4. The numbers in brackets are bits.
typedef struct {
    uint32_t colour; // red (8), green (8), blue (8), and whether it is a liquid (8)
    uint32_t corner; // where its texture is in the atlas: x (16), y (16)
    uint32_t size;   // of its texture: width (16), height (16)
    uint32_t
        layer; // the atlas layer (16), the last mip level (8), and whether it has an alpha test (8)
} MaterialRow;

typedef struct GpuFlyweights {
    Buffer vertices;           // of Vertex
    VertexRange *mesh_of_type; // indexed by type id
    Atlas atlas;
    DataTexture materials;      // each type has `submeshes` rows
    MaterialRow *material_rows; // the CPU's copy of `materials`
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

// Returns the number of submeshes in the mesh that has the most.
int max_submeshes(const Flyweights *flyweights);

uint32_t material_colour(const TerrainType *type, const Material *material);
MaterialRow material_row(Intrinsic intrinsic, const Texture *texture, AtlasPlace place);
