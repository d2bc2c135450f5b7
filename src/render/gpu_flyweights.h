// The GL copies of a world's flyweights: every mesh in one buffer, every texture in one set of
// pages, and a table from type id to material. With these bound, objects of any type can be drawn
// with no change of state between them, which is what lets one call draw them all.
#pragma once

#include "flyweight/flyweights.h"
#include "gfx/buffer.h"
#include "render/atlas_packer.h"

// Texture units. surface.c points the shaders' samplers at them.
enum { UNIT_PAGES, UNIT_MATERIALS, UNIT_CHUNKS, UNIT_QUADS };

typedef struct {
    GLint first;
    GLsizei count;
} VertexRange;

static const VertexRange CUBE_VERTICES = {0, 36}; // the cube is every registry's first mesh

typedef struct {
    Buffer vertices;
    VertexRange *type_meshes; // by type id
    size_t type_count;
    int parts; // the most that any mesh has: each type has this many rows of materials
    Atlas pages;
    Table materials;
    MemoryCounter *counter;
} GpuFlyweights;

// Destroy them afterwards even if this fails.
bool gpu_flyweights_create(GpuFlyweights *gpu, const Flyweights *flyweights, MemoryCounter *counter,
                           GError **error);
void gpu_flyweights_destroy(GpuFlyweights *gpu);

// Sends a material's new colour to the rows of the types that use it.
void gpu_flyweights_recolour(const GpuFlyweights *gpu, const Flyweights *flyweights, MaterialId id);

// Binds the pages and the material table.
void gpu_flyweights_bind(const GpuFlyweights *gpu);

// A new vertex array, left bound, that reads a buffer of Vertex into attributes 0 to 3.
GLuint mesh_vertex_array(const Buffer *vertices);

// A material as shaders get it, in one uvec4:
typedef struct {
    uint32_t colour; // red, green, blue, and whether it is liquid (8 bits each)
    uint32_t corner; // of its texture's strip in the page: x, y (16 each)
    uint32_t size;   // of the texture: width, height (16 each)
    uint32_t page; // the page (16), the texture's last mip level (8), and whether it cuts holes (8)
} MaterialRow;

uint32_t material_colour(const TerrainType *type, const Material *material);
MaterialRow material_row(Intrinsic intrinsic, const Texture *texture, PagePlace place);
