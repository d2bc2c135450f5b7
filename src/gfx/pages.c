#include "gfx/pages.h"

Pages pages_create(Ledger *ledger, int width, int height, int count) {
    Pages pages = {.bytes = (size_t)4 * width * height * count, .ledger = ledger};
    glGenTextures(1, &pages.id);
    glBindTexture(GL_TEXTURE_2D_ARRAY, pages.id);
    // GL's default filter wants mip levels, and would leave the texture incomplete and black.
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, 0);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, width, height, count, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    ledger->gpu += pages.bytes;
    return pages;
}

void pages_write(const Pages *pages, int page, int x, int y, int width, int height,
                 const void *pixels) {
    glBindTexture(GL_TEXTURE_2D_ARRAY, pages->id);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, x, y, page, width, height, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                    pixels);
}

void pages_destroy(Pages *pages) {
    if (!pages->id)
        return;
    glDeleteTextures(1, &pages->id);
    pages->ledger->gpu -= pages->bytes;
    *pages = (Pages){0};
}
