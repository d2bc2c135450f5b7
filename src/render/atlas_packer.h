// Packs textures of any sizes into one atlas.
#pragma once

#include "flyweight/texture.h"
#include "gfx/atlas.h"

typedef struct {
    int layer, x, y;
} AtlasPlace;

// Creates the atlas, and writes where each texture is into `places`. Returns false if the textures
// need a larger atlas than the driver allows.
bool atlas_pack(Atlas *atlas, MemoryCounter *counter, const Texture *const *textures, int count,
                AtlasPlace *places);
