// A mesh is a flyweight that holds a list of triangles. Any number of objects can share one mesh.
//
// A model with several materials is still one mesh, so it needs only one draw call. The colours are
// stored in the vertices. The triangles that use the same texture form a submesh. Submesh 0 uses
// the texture of the object's material, and each other submesh has its own texture.
#pragma once

#include "flyweight/facing.h"
#include "flyweight/ids.h"
#include "flyweight/registry.h"
#include "flyweight/vertex.h"

enum { MESH_MAX_SUBMESHES = 128, MESH_MAX_TRIANGLES = 5000000 };

typedef struct {
    const char *name;
    vec3s min, max; // These are the corners of the bounding box.
    float radius;   // This is the radius of a bounding sphere around the origin.
    bool two_sided; // The mesh has thin surfaces, such as leaves, that are visible from behind.
    int submesh_count;
    size_t vertex_count;
    // Each triangle has three vertices, counter-clockwise when seen from outside. The TextureIds of
    // the submeshes are stored after the last vertex.
    Vertex vertices[];
} Mesh;

typedef struct {
    const Vertex *vertices;
    size_t vertex_count;
    const TextureId *textures; // These are the textures of the submeshes from 1 up.
    int texture_count;
    bool two_sided;
} MeshDesc;

typedef struct {
    Registry registry;
} Meshes;

// meshes_init() adds two meshes. The cube is one unit wide, has its centre at the origin, and lists
// its faces in the order of Facing. The quad is a unit square at y = 0 that faces up.
static const MeshId MESH_CUBE = {0}, MESH_QUAD = {1};

void meshes_init(Meshes *meshes);

// Copies the mesh data into the registry. The name must be new.
bool meshes_add(Meshes *meshes, const char *name, const MeshDesc *desc, MeshId *id, GError **error);

static inline const Mesh *meshes_get(const Meshes *meshes, MeshId id) {
    return registry_get(&meshes->registry, id.index);
}

// Returns the texture of a submesh other than submesh 0.
static inline TextureId mesh_texture(const Mesh *mesh, int submesh) {
    return ((const TextureId *)(mesh->vertices + mesh->vertex_count))[submesh - 1];
}

static inline size_t mesh_bytes(const Mesh *mesh) {
    return sizeof(Mesh) + mesh->vertex_count * sizeof(Vertex) +
           (mesh->submesh_count - 1) * sizeof(TextureId);
}

// Writes the two triangles of a rectangle.
void mesh_rectangle(Vertex out[6], Facing facing, vec3s centre, vec2s size, Colour colour);

// Scales a model so that its longest side is 1, and moves the centre of its base to the origin.
void mesh_fit_to_unit(Vertex *vertices, size_t count);
