// An array texture of RGBA pages, read texel by texel. Its size is entered in a ledger.
#pragma once

#include "base/memory.h"

#include <glad/gl.h>

typedef struct {
    GLuint id;
    size_t bytes;
    Ledger *ledger;
} Pages;

// The texture is left bound.
Pages pages_create(Ledger *ledger, int width, int height, int count);
void pages_write(const Pages *pages, int page, int x, int y, int width, int height,
                 const void *pixels);
void pages_destroy(Pages *pages);
