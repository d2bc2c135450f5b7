// An array texture of RGBA pages, read texel by texel. Its size is entered in a ledger.
#pragma once

#include "base/memory.h"

#include "platform/gl.h"

typedef struct {
    GLuint id;
    size_t bytes;
    MemoryCounter *counter;
} Atlas;

// The texture is left bound.
Atlas atlas_create(MemoryCounter *counter, int width, int height, int count);
void atlas_write(const Atlas *pages, int page, int x, int y, int width, int height,
                 const void *pixels);
void atlas_destroy(Atlas *pages);
