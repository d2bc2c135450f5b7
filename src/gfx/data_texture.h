// A data texture is an array that a shader can read by index. It is stored as a 2D integer texture
// with one item in each texel. texel_at in shaders/lookup.vert finds the texel of an item.
#pragma once

#include "base/memory.h"
#include "platform/gl.h"

enum { DATA_TEXTURE_WIDTH = 1024 };

// Set the first two fields, and leave the others zero. The texture is then empty.
typedef struct {
    GLenum format; // GL_RG32UI, GL_RGBA32UI or GL_RGBA32I
    MemoryCounter *counter;
    GLuint id;
    size_t capacity; // in items
} DataTexture;

// Returns the most items that one texture can hold on this driver. That is at least a million.
size_t data_texture_max_items(void);

// Makes room for at least `capacity` items, and keeps the items that still fit.
void data_texture_resize(DataTexture *texture, size_t capacity);

void data_texture_write(const DataTexture *texture, size_t first, size_t count, const void *items);
void data_texture_bind(const DataTexture *texture, int unit);
void data_texture_destroy(DataTexture *texture);
size_t data_texture_bytes(const DataTexture *texture);

// Creates a 2D texture that is read with texelFetch, and leaves it bound.
GLuint texture_create_unfiltered(GLenum format, GLenum channels, GLenum type, int width,
                                 int height);
