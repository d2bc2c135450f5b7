#include "gfx/atlas.h"

Atlas atlas_create(MemoryCounter *counter, int width, int height, int layers) {
    Atlas atlas = {.bytes = (size_t)4 * width * height * layers, .counter = counter};
    glGenTextures(1, &atlas.id);
    glBindTexture(GL_TEXTURE_2D_ARRAY, atlas.id);
    // GL's default filter needs mip levels. Without them, the texture would read as black.
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, 0);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, width, height, layers, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    counter->gpu += atlas.bytes;
    return atlas;
}

void atlas_write(const Atlas *atlas, int layer, int x, int y, int width, int height,
                 const void *pixels) {
    glBindTexture(GL_TEXTURE_2D_ARRAY, atlas->id);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, x, y, layer, width, height, 1, GL_RGBA,
                    GL_UNSIGNED_BYTE, pixels);
}

void atlas_destroy(Atlas *atlas) {
    if (!atlas->id)
        return;
    glDeleteTextures(1, &atlas->id);
    atlas->counter->gpu -= atlas->bytes;
    *atlas = (Atlas){0};
}
