#include "io/image.h"

#include "io/input.h"

#include <stb_image.h>
#include <stb_image_write.h>

bool image_decode(GBytes *bytes, ImageFormat format, Image *image, GError **error) {
    const stbi_uc *data = g_bytes_get_data(bytes, NULL);
    int size = (int)g_bytes_get_size(bytes), width = 0, height = 0;
    *image = (Image){0};
    // stb_image 2.27 crashes on these two rare formats, whatever the name of the file is.
    if (size >= 4 && (memcmp(data, "\x53\x80\xf6\x34", 4) == 0 ||
                      (data[0] == 'P' && stbi_is_16_bit_from_memory(data, size))))
        return fail(error, BAD_INPUT, "this is a PIC or 16-bit PNM image; save it as PNG");
    bool known = stbi_info_from_memory(data, size, &width, &height, NULL);
    if (!known && size >= 24 && memcmp(data + 12, "IHDR", 4) == 0) { // a PNG too large for stb
        width = (data[16] & 127) << 24 | data[17] << 16 | data[18] << 8 | data[19];
        height = (data[20] & 127) << 24 | data[21] << 16 | data[22] << 8 | data[23];
    }
    height = ABS(MAX(height, -INT_MAX)); // a BMP image that starts at the top has a negative height
    if (known && MIN(width, height) <= 0)
        return fail(error, BAD_INPUT, "the image is damaged: its size is %dx%d", width, height);
    if (MAX(width, height) > IMAGE_MAX_SIDE || (size_t)width * height > IMAGE_MAX_PIXELS)
        return fail(error, BAD_INPUT,
                    "the image is %dx%d, and the limit is %d a side and %d million pixels", width,
                    height, IMAGE_MAX_SIDE, IMAGE_MAX_PIXELS / 1000000);
    image->pixels = format == IMAGE_GREY
                        ? (void *)stbi_load_16_from_memory(data, size, &image->width,
                                                           &image->height, NULL, STBI_grey)
                        : stbi_load_from_memory(data, size, &image->width, &image->height, NULL,
                                                STBI_rgb_alpha);
    if (image->pixels)
        return true;
    const char *reason = stbi_failure_reason();
    return check_memory(g_strcmp0(reason, "outofmem") != 0, error) &&
           fail(error, BAD_INPUT, "this is not a whole PNG or JPEG image (%s)",
                reason && *reason ? reason : "cut off");
}

bool image_read(LoadedWorld *loaded, const char *path, ImageFormat format, Image *image,
                GError **error) {
    g_autoptr(GBytes) bytes = input_read(loaded, path, IMAGE_MAX_BYTES, error);
    return bytes && (image_decode(bytes, format, image, error) || fail_at(error, "%s: ", path));
}

void image_clear(Image *image) {
    stbi_image_free(image->pixels);
    image->pixels = NULL;
}

bool image_share_texture(LoadedWorld *loaded, const char *path, TextureId *id, GError **error) {
    Textures *textures = &loaded->world->flyweights.textures;
    g_autofree char *name = files_identity(path);
    g_auto(Image) image = {0};
    return registry_find(&textures->registry, name, &id->index) ||
           (image_read(loaded, path, IMAGE_COLOUR, &image, error) &&
            textures_add(textures, name, image.pixels, image.width, image.height, id, error));
}

static void append(void *array, void *data, int size) {
    g_byte_array_append(array, data, size);
}

GByteArray *image_encode_jpeg(const Colour *pixels, int width, int height) {
    enum { QUALITY = 88 };
    GByteArray *jpeg = g_byte_array_new();
    stbi_write_jpg_to_func(append, jpeg, width, height, sizeof(Colour), pixels, QUALITY);
    return jpeg;
}

bool image_write_png(const char *path, const Colour *pixels, int width, int height,
                     GError **error) {
    size_t count = (size_t)width * height;
    g_autofree uint8_t *rgb = g_try_malloc_n(count, 3);
    if (!check_memory(rgb, error))
        return false;
    for (size_t i = 0; i < count; i++)
        memcpy(rgb + 3 * i, &pixels[i], 3);
    g_autoptr(GByteArray) png = g_byte_array_new();
    // These settings are faster than stb's defaults, which try all five filters on each row.
    stbi_write_force_png_filter = 1;
    stbi_write_png_compression_level = 5;
    return check_memory(stbi_write_png_to_func(append, png, width, height, 3, rgb, 0), error) &&
           files_write(path, png->data, png->len, error);
}
