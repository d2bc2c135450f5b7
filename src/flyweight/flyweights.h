// All the intrinsic state of one world: what its objects have in common, stored once.
#pragma once

#include "flyweight/type.h"

typedef struct {
    Meshes meshes;
    Textures textures;
    Materials materials;
    Types types;
    GBytes *vox_palette; // the palette and materials of a .vox file, kept for export; may be NULL
} Flyweights;

void flyweights_init(Flyweights *flyweights);
void flyweights_clear(Flyweights *flyweights);
size_t flyweights_bytes(const Flyweights *flyweights);

// Defines a type that is nothing but a look, as those from .vox files and maps are.
bool flyweights_define(Flyweights *flyweights, const char *name, MeshId mesh, Colour colour,
                       TextureId texture, TypeId *id, GError **error);

// Everything that one type id stands for. The pointers live as long as the flyweights.
typedef struct {
    const TerrainType *type;
    const Mesh *mesh;
    const Material *material;
    const Texture *texture;
} Intrinsic;

Intrinsic flyweights_of(const Flyweights *flyweights, TypeId id);

// The texture that one part of the type's mesh wears.
static inline TextureId intrinsic_texture(Intrinsic intrinsic, int part) {
    return part == 0 ? intrinsic.material->texture : mesh_texture(intrinsic.mesh, part);
}

// How it looks from far away.
Colour intrinsic_mean_colour(Intrinsic intrinsic);
