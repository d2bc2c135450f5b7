// Reads and writes images with stb_image and stb_image_write. Pixels are stored top row first.
#pragma once

#include "io/loaded_world.h"

// The side of a heightmap is often a power of two plus one.
enum { IMAGE_MAX_SIDE = 16384, IMAGE_MAX_PIXELS = 8193 * 8193, IMAGE_MAX_BYTES = 512 << 20 };

typedef struct {
    int width, height;
    void *pixels; // each is a Colour, or a uint16_t in a grey image
} Image;

typedef enum { IMAGE_COLOUR, IMAGE_GREY } ImageFormat;

// Both functions check the limits before they decode. Only the second names the file in its errors.
bool image_decode(GBytes *bytes, ImageFormat format, Image *image, GError **error);
bool image_read(LoadedWorld *loaded, const char *path, ImageFormat format, Image *image,
                GError **error);

void image_clear(Image *image);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Image, image_clear)

// Finds the texture for this file. The file is read only the first time.
bool image_share_texture(LoadedWorld *loaded, const char *path, TextureId *id, GError **error);

// Neither format stores alpha here.
GByteArray *image_encode_jpeg(const Colour *pixels, int width, int height);
bool image_write_png(const char *path, const Colour *pixels, int width, int height, GError **error);
