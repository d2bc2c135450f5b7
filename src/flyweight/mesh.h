// The mesh flyweight: a list of triangles that any number of objects share.
//
// A mesh with several materials is still one mesh, and one draw call. Their colours are in its
// vertices, and each vertex names a part: part 0 wears the texture of the object's type, and the
// others wear textures of the mesh's own.
#pragma once

#include "flyweight/facing.h"
#include "flyweight/texture.h"

enum { MESH_MAX_SUBMESHES = 128, MESH_MAX_TRIANGLES = 5000000 };

typedef struct {
    uint16_t index;
} MeshId;

typedef struct {
    vec3s position, normal;
    vec2s uv;
    Colour colour; // its alpha is the part
} Vertex;

static const Colour NO_VERTEX_COLOUR = {255, 255, 255, 0};

typedef struct {
    const char *name;
    vec3s min, max; // the box that holds it
    float radius;   // of a sphere about the origin that does
    bool two_sided; // it has leaves or sheets, which can be seen from behind
    int submesh_count;
    size_t vertex_count;
    Vertex vertices[]; // three a triangle, anticlockwise from outside; the parts' textures follow
} Mesh;

typedef struct {
    const Vertex *vertices;
    size_t vertex_count;
    const TextureId *textures; // of parts 1 and up
    int texture_count;
    bool two_sided;
} MeshDesc;

typedef struct {
    Registry registry;
} Meshes;

// Every registry starts with the unit cube about the origin, whose sides come in Facing order, and
// with the cube's top side alone, lowered to the origin.
static const MeshId MESH_CUBE = {0}, MESH_QUAD = {1};

void meshes_init(Meshes *meshes);

// Registers a copy under a new name.
bool meshes_add(Meshes *meshes, const char *name, const MeshDesc *desc, MeshId *id, GError **error);

static inline const Mesh *meshes_get(const Meshes *meshes, MeshId id) {
    return registry_get(&meshes->registry, id.index);
}

// Of a part from 1 up.
static inline TextureId mesh_texture(const Mesh *mesh, int part) {
    return ((const TextureId *)(mesh->vertices + mesh->vertex_count))[part - 1];
}

static inline size_t mesh_bytes(const Mesh *mesh) {
    return sizeof(Mesh) + mesh->vertex_count * sizeof(Vertex) +
           (mesh->submesh_count - 1) * sizeof(TextureId);
}

// Two triangles over the rectangle of this size whose middle is at `centre`.
void mesh_rectangle(Vertex out[6], Facing facing, vec3s centre, vec2s size, Colour paint);

// Scales vertices until their longest side is 1, and stands them on the origin.
void mesh_fit_to_unit(Vertex *vertices, size_t count);
