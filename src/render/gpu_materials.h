// Puts materials into the form that shaders read: their textures are packed into an atlas, and each
// material becomes a row of four numbers.
#pragma once

#include "flyweight/flyweights.h"
#include "gfx/atlas.h"

typedef struct {
    int layer, x, y;
} AtlasPlace;

// Creates the atlas, and writes where each texture is into `places`. Returns false if the textures
// need a larger atlas than the driver allows.
bool atlas_pack(Atlas *atlas, MemoryCounter *counter, const Texture *const *textures, int count,
                AtlasPlace *places);

// A material as a shader reads it, in one uvec4. The numbers in brackets are bits.
typedef struct MaterialRow {
    uint32_t colour; // red (8), green (8), blue (8), and whether it is a liquid (8)
    uint32_t corner; // where its texture is in the atlas: x (16), y (16)
    uint32_t size;   // of its texture: width (16), height (16)
    uint32_t
        layer; // the atlas layer (16), the last mip level (8), and whether it has an alpha test (8)
} MaterialRow;

// Returns the number of submeshes in the mesh that has the most.
int max_submeshes(const Flyweights *flyweights);

uint32_t material_colour(const TerrainType *type, const Material *material);
MaterialRow material_row(Intrinsic intrinsic, const Texture *texture, AtlasPlace place);
