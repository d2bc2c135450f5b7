// The mesh flyweight: a list of triangles that any number of objects share.
#pragma once

#include "flyweight/registry.h"

#include <cglm/struct.h>

typedef struct {
    uint16_t index;
} MeshId;

typedef struct {
    vec3s position, normal;
    vec2s uv;
} Vertex;

typedef struct {
    const char *name;
    float radius; // of a sphere about the origin that holds it
    size_t vertex_count;
    Vertex vertices[]; // three a triangle, anticlockwise from outside
} Mesh;

typedef struct {
    Registry registry;
} Meshes;

// Every registry starts with the unit cube about the origin, whose sides come in Facing order.
static const MeshId MESH_CUBE = {0};

void meshes_init(Meshes *meshes);

// Registers a copy of the vertices under a new name.
bool meshes_add(Meshes *meshes, const char *name, const Vertex *vertices, size_t count, MeshId *id,
                GError **error);

static inline const Mesh *meshes_get(const Meshes *meshes, MeshId id) {
    return registry_get(&meshes->registry, id.index);
}

static inline size_t mesh_bytes(const Mesh *mesh) {
    return sizeof(Mesh) + mesh->vertex_count * sizeof(Vertex);
}
