// Images in and out, through stb_image and stb_image_write.
#pragma once

#include "world/world.h"

enum { IMAGE_MAX_SIDE = 16384, IMAGE_MAX_PIXELS = 8192 * 8192, IMAGE_MAX_BYTES = 512 << 20 };

// Top row first.
typedef struct {
    int width, height;
    void *pixels; // Colour, or for a grey image uint16_t
} Image;

// Each refuses an image past the limits before decoding it. Errors do not name the file.
bool image_decode(GBytes *bytes, Image *image, GError **error);
bool image_decode_grey(GBytes *bytes, size_t max_pixels, Image *image, GError **error);

// In colour.
bool image_read(World *world, const char *path, Image *image, GError **error);

void image_clear(Image *image);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Image, image_clear)

// The one texture for this file. It is read the first time that it is asked for.
bool image_share_texture(World *world, const char *path, TextureId *id, GError **error);

// For a page. Pixels are top row first.
GByteArray *image_encode_jpeg(const Colour *pixels, int width, int height);

// Pixels are top row first. Alpha is not written.
bool image_write_png(const char *path, const Colour *pixels, int width, int height, GError **error);
