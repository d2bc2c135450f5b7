// Packs textures of any sizes onto the pages of one array texture.
#pragma once

#include "flyweight/texture.h"
#include "gfx/atlas.h"

typedef struct {
    int page, x, y;
} PagePlace;

// Makes the pages, and says where each texture went. False if the driver's pages cannot hold them.
bool texture_pages_create(Atlas *pages, MemoryCounter *counter, const Texture *const *textures,
                          int count, PagePlace *places);
