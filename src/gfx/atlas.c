#include "gfx/atlas.h"

Atlas atlas_create(MemoryCounter *counter, int width, int height, int count) {
    Atlas pages = {.bytes = (size_t)4 * width * height * count, .counter = counter};
    glGenTextures(1, &pages.id);
    glBindTexture(GL_TEXTURE_2D_ARRAY, pages.id);
    // GL's default filter wants mip levels, and would leave the texture incomplete and black.
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, 0);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, width, height, count, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    counter->gpu += pages.bytes;
    return pages;
}

void atlas_write(const Atlas *pages, int page, int x, int y, int width, int height,
                 const void *pixels) {
    glBindTexture(GL_TEXTURE_2D_ARRAY, pages->id);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, x, y, page, width, height, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                    pixels);
}

void atlas_destroy(Atlas *pages) {
    if (!pages->id)
        return;
    glDeleteTextures(1, &pages->id);
    pages->counter->gpu -= pages->bytes;
    *pages = (Atlas){0};
}
