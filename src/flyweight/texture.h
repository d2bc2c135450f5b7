// The texture flyweight: an image that any number of materials share.
//
// Its pixels are a strip twice as wide as the image, with each mip level to the right of the one
// before. Strips of any size pack side by side in a page, and no level bleeds into a neighbour.
#pragma once

#include "base/colour.h"
#include "flyweight/registry.h"

enum { TEXTURE_MAX_SIDE = 4096 };

typedef struct {
    uint16_t index;
} TextureId;

typedef struct {
    const char *name;
    int width, height; // of the image
    int last_level;
    bool see_through; // some pixel is not opaque
    Colour strip[];   // top row first
} Texture;

typedef struct {
    Registry registry;
} Textures;

// Every registry starts with one white pixel, for materials that are a plain colour.
static const TextureId TEXTURE_BLANK = {0};

void textures_init(Textures *textures);

// Registers a copy of the pixels, top row first, under a new name. An image over
// TEXTURE_MAX_SIDE is halved until it fits.
bool textures_add(Textures *textures, const char *name, const Colour *pixels, int width, int height,
                  TextureId *id, GError **error);

static inline const Texture *textures_get(const Textures *textures, TextureId id) {
    return registry_get(&textures->registry, id.index);
}

static inline int texture_strip_width(const Texture *texture) {
    return 2 * texture->width;
}

static inline size_t texture_bytes(const Texture *texture) {
    return sizeof(Texture) + sizeof(Colour) * texture_strip_width(texture) * texture->height;
}

// The first texel of its smallest level: its mean, if it is square.
Colour texture_mean(const Texture *texture);
