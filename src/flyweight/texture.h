// The texture flyweight: an image that any number of materials share.
//
// Its pixels are a strip twice as wide as the image, with each mip level to the right of the one
// before. Strips of any size pack side by side in a page, and no level bleeds into a neighbour.
#pragma once

#include "flyweight/registry.h"

#include <cglm/struct.h>

enum { TEXTURE_MAX_SIDE = 4096 };

typedef struct {
    uint8_t r, g, b, a;
} Colour;

static const Colour WHITE = {255, 255, 255, 255};

// Red in the lowest byte.
static inline uint32_t colour_to_word(Colour colour) {
    return colour.r | colour.g << 8 | colour.b << 16 | (uint32_t)colour.a << 24;
}

static inline Colour colour_of_word(uint32_t word) {
    return (Colour){(uint8_t)word, (uint8_t)(word >> 8), (uint8_t)(word >> 16),
                    (uint8_t)(word >> 24)};
}

// Squared.
static inline int colour_distance(Colour a, Colour b) {
    return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

// Each channel from 0 to 1.
static inline vec4s colour_to_unit(Colour colour) {
    return glms_vec4_divs((vec4s){{colour.r, colour.g, colour.b, colour.a}}, 255);
}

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
