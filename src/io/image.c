#include "io/image.h"

#include "base/files.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <string.h>

enum { IMAGE_MAX_BYTES = 256 << 20 };

bool image_share_texture(Textures *textures, const char *path, TextureId *id, GError **error) {
    if (registry_find(&textures->registry, path, &id->index))
        return true;
    g_autoptr(GBytes) bytes = files_read(path, IMAGE_MAX_BYTES, error);
    if (!bytes)
        return false;
    const stbi_uc *data = g_bytes_get_data(bytes, NULL);
    int size = (int)g_bytes_get_size(bytes), width = 0, height = 0;
    if (stbi_info_from_memory(data, size, &width, &height, NULL) &&
        MAX(width, height) > TEXTURE_MAX_SIDE)
        return fail(error, BAD_INPUT, "%s: the image is %dx%d, and the limit is %d a side", path,
                    width, height, TEXTURE_MAX_SIDE);
    stbi_uc *pixels = stbi_load_from_memory(data, size, &width, &height, NULL, STBI_rgb_alpha);
    if (!pixels)
        return fail(error, BAD_INPUT, "%s: not a whole PNG or JPEG image (%s)", path,
                    stbi_failure_reason());
    bool ok = textures_add(textures, path, (const Colour *)pixels, width, height, id, error);
    stbi_image_free(pixels);
    return ok;
}

static void append(void *array, void *data, int size) {
    g_byte_array_append(array, data, size);
}

bool image_write_png(const char *path, const Colour *pixels, int width, int height,
                     GError **error) {
    size_t count = (size_t)width * height;
    g_autofree uint8_t *rgb = g_try_malloc_n(count, 3);
    if (!had_memory(rgb, error))
        return false;
    for (size_t i = 0; i < count; i++)
        memcpy(rgb + 3 * i, &pixels[i], 3);
    g_autoptr(GByteArray) png = g_byte_array_new();
    return had_memory(stbi_write_png_to_func(append, png, width, height, 3, rgb, 0), error) &&
           files_write(path, png->data, png->len, error);
}
