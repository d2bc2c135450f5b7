// Start here to learn the Flyweight pattern.
//
// A world can have millions of objects, but only a few kinds of object. The pattern saves memory by
// splitting the data of each object into two parts:
// - Intrinsic state is the same for all objects of one kind: the mesh, the texture, the colour. It
//   is stored once, in a shared record. That record is called a flyweight.
// - Extrinsic state is different for each object: for example its position. Each object stores its
//   own extrinsic state, and the id of its flyweight (see world/object.h).
//
// This program has four kinds of flyweight, and they refer to each other by id:
//
//     object --> terrain type --> mesh
//                             --> material --> texture
//
// The Flyweights struct owns all the flyweights of one world. Each of its fields is a registry,
// which is this program's flyweight factory (see registry.h).
#pragma once

#include "flyweight/material.h"
#include "flyweight/mesh.h"
#include "flyweight/texture.h"
#include "flyweight/type.h"

typedef struct Flyweights {
    Meshes meshes;
    Textures textures;
    Materials materials;
    Types types;
} Flyweights;

void flyweights_init(Flyweights *flyweights);
void flyweights_clear(Flyweights *flyweights);
size_t flyweights_bytes(const Flyweights *flyweights);

// Defines a solid type from only a mesh, a colour and a texture. The .vox and Tiled loaders use it.
bool flyweights_define(Flyweights *flyweights, const char *name, MeshId mesh, Colour colour,
                       TextureId texture, TypeId *id, GError **error);

// This is all the intrinsic state of one type. The pointers are valid until flyweights_clear().
typedef struct {
    const TerrainType *type;
    const Mesh *mesh;
    const Material *material;
    const Texture *texture;
} Intrinsic;

// Follows the ids in the diagram above, starting from a type id.
Intrinsic flyweights_get(const Flyweights *flyweights, TypeId id);

// Returns the texture of one submesh (see mesh.h).
static inline TextureId intrinsic_texture(Intrinsic intrinsic, int submesh) {
    return submesh == 0 ? intrinsic.material->texture : mesh_texture(intrinsic.mesh, submesh);
}

// Returns the material's colour multiplied by the average colour of its texture.
Colour intrinsic_mean_colour(Intrinsic intrinsic);
