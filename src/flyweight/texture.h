// A texture is a flyweight that holds an image. Any number of materials can share one texture.
//
// The pixels are stored in a strip that is twice as wide as the image. The image is on the left,
// and each mip level (a copy at half the size) is to the right of the previous level. Strips of any
// size can be packed into one atlas, and no mip level mixes pixels from two textures.
#pragma once

#include "base/colour.h"
#include "flyweight/ids.h"
#include "flyweight/registry.h"

enum { TEXTURE_MAX_SIDE = 4096 };

typedef struct {
    const char *name;
    int width, height; // This is the size of the image, not of the strip.
    int last_level;    // This is the number of the smallest mip level.
    bool transparent;  // At least one pixel is not opaque.
    Colour strip[];    // The top row comes first.
} Texture;

typedef struct {
    Registry registry;
} Textures;

// textures_init() adds this texture of one white pixel, for materials that have only a colour.
static const TextureId TEXTURE_BLANK = {0};

void textures_init(Textures *textures);

// Copies an image, top row first, into the registry. The name must be new. An image that is larger
// than TEXTURE_MAX_SIDE is halved until it fits.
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

// Returns the first pixel of the smallest mip level. In a square texture, that is the mean colour.
Colour texture_mean(const Texture *texture);
