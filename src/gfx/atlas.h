// An atlas is an RGBA array texture that holds many small textures. Shaders read it with
// texelFetch. Its size is added to a memory counter.
#pragma once

#include "base/memory.h"

#include "platform/gl.h"

typedef struct {
    GLuint id;
    size_t bytes;
    MemoryCounter *counter;
} Atlas;

// Leaves the texture bound.
Atlas atlas_create(MemoryCounter *counter, int width, int height, int layers);
void atlas_write(const Atlas *atlas, int layer, int x, int y, int width, int height,
                 const void *pixels);
void atlas_destroy(Atlas *atlas);
