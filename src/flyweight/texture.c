#include "flyweight/texture.h"

#include <string.h>

// Returns the x at which a mip level starts in the strip. The texture shader uses the same formula.
static int level_start(const Texture *texture, int level) {
    return texture_strip_width(texture) - (texture_strip_width(texture) >> level);
}

// Averages a block of 2x2 pixels. Each pixel is weighted by its alpha.
static Colour average(const Colour block[4]) {
    int r = 0, g = 0, b = 0, a = 0;
    for (int i = 0; i < 4; i++) {
        r += block[i].r * block[i].a;
        g += block[i].g * block[i].a;
        b += block[i].b * block[i].a;
        a += block[i].a;
    }
    if (a == 0)
        return (Colour){0};
    return (Colour){(uint8_t)((r + a / 2) / a), (uint8_t)((g + a / 2) / a),
                    (uint8_t)((b + a / 2) / a), (uint8_t)((a + 2) / 4)};
}

static void build_level(Texture *texture, int level) {
    size_t stride = texture_strip_width(texture);
    const Colour *from = texture->strip + level_start(texture, level - 1);
    Colour *to = texture->strip + level_start(texture, level);
    size_t rows = texture->height >> level, columns = texture->width >> level;
    for (size_t y = 0; y < rows; y++)
        for (size_t x = 0; x < columns; x++) {
            const Colour *upper = from + 2 * y * stride + 2 * x, *lower = upper + stride;
            to[y * stride + x] = average((Colour[]){upper[0], upper[1], lower[0], lower[1]});
        }
}

void textures_init(Textures *textures) {
    registry_init(&textures->registry, "textures");
    TextureId id;
    textures_add(textures, "", &WHITE, 1, 1, &id, NULL);
}

// NOLINTNEXTLINE(misc-no-recursion): each call halves the image
static bool add_halved(Textures *textures, const char *name, const Colour *pixels, size_t width,
                       size_t height, TextureId *id, GError **error) {
    size_t columns = (width + 1) / 2, rows = (height + 1) / 2;
    g_autofree Colour *half = g_try_new(Colour, columns * rows);
    if (!check_memory(half, error))
        return false;
    for (size_t y = 0; y < rows; y++)
        for (size_t x = 0; x < columns; x++) {
            const Colour *upper = pixels + 2 * y * width;
            const Colour *lower = pixels + MIN(2 * y + 1, height - 1) * width;
            size_t right = MIN(2 * x + 1, width - 1);
            half[y * columns + x] =
                average((Colour[]){upper[2 * x], upper[right], lower[2 * x], lower[right]});
        }
    return textures_add(textures, name, half, (int)columns, (int)rows, id, error);
}

// NOLINTNEXTLINE(misc-no-recursion)
bool textures_add(Textures *textures, const char *name, const Colour *pixels, int width, int height,
                  TextureId *id, GError **error) {
    if (MAX(width, height) > TEXTURE_MAX_SIDE)
        return add_halved(textures, name, pixels, width, height, id, error);
    size_t bytes = texture_bytes(&(Texture){.width = width, .height = height});
    Texture *texture = registry_add(&textures->registry, name, bytes, &id->index, error);
    if (!texture)
        return false;
    texture->width = width;
    texture->height = height;
    texture->last_level = (int)g_bit_storage(MIN(width, height)) - 1;
    for (size_t i = 0; i < (size_t)width * height; i++)
        texture->transparent |= pixels[i].a < 255;
    for (size_t y = 0; y < (size_t)height; y++)
        memcpy(texture->strip + y * texture_strip_width(texture), pixels + y * width,
               sizeof(Colour) * width);
    for (int level = 1; level <= texture->last_level; level++)
        build_level(texture, level);
    return true;
}

Colour texture_mean(const Texture *texture) {
    return texture->strip[level_start(texture, texture->last_level)];
}
