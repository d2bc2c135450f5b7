#include "support/vox_writer.h"

#include <string.h>

enum { HEADER_BYTES = 20 };

static void word(GByteArray *bytes, size_t value) {
    uint32_t little = GUINT32_TO_LE(value);
    g_byte_array_append(bytes, (const guint8 *)&little, 4);
}

static void dictionary(GByteArray *bytes, const char *const *texts) {
    word(bytes, texts ? g_strv_length((char **)texts) / 2 : 0);
    for (; texts && *texts; texts++) {
        word(bytes, strlen(*texts));
        g_byte_array_append(bytes, (const guint8 *)*texts, strlen(*texts));
    }
}

GByteArray *vox_begin(void) {
    return g_byte_array_append(g_byte_array_new(),
                               (const guint8 *)"VOX \x96\0\0\0MAIN\0\0\0\0\0\0\0\0", HEADER_BYTES);
}

void vox_chunk(GByteArray *file, const char *id, const void *content, size_t size) {
    g_byte_array_append(file, (const guint8 *)id, 4);
    word(file, size);
    word(file, 0);
    g_byte_array_append(file, content, size);
    uint32_t children = GUINT32_TO_LE(file->len - HEADER_BYTES);
    memcpy(file->data + HEADER_BYTES - 4, &children, 4);
}

static GByteArray *starting_with(size_t first) {
    GByteArray *content = g_byte_array_new();
    word(content, first);
    return content;
}

static void finish(GByteArray *file, const char *id, GByteArray *content) {
    vox_chunk(file, id, content->data, content->len);
    g_byte_array_unref(content);
}

void vox_model(GByteArray *file, int x, int y, int z, const uint8_t *voxels, size_t count) {
    GByteArray *size = starting_with(x);
    word(size, y);
    word(size, z);
    finish(file, "SIZE", size);
    finish(file, "XYZI", g_byte_array_append(starting_with(count), voxels, 4 * count));
}

void vox_transform(GByteArray *file, int id, const char *const *attributes, int child, int layer,
                   const char *const *frame) {
    GByteArray *content = starting_with(id);
    dictionary(content, attributes);
    word(content, child);
    word(content, 12345); // reserved, and may hold anything
    word(content, layer);
    word(content, 1);
    dictionary(content, frame);
    finish(file, "nTRN", content);
}

void vox_group(GByteArray *file, int id, const int *children, int count) {
    GByteArray *content = starting_with(id);
    dictionary(content, NULL);
    word(content, count);
    for (int i = 0; i < count; i++)
        word(content, children[i]);
    finish(file, "nGRP", content);
}

void vox_shape(GByteArray *file, int id, int model) {
    GByteArray *content = starting_with(id);
    dictionary(content, NULL);
    word(content, 1);
    word(content, model);
    dictionary(content, NULL);
    finish(file, "nSHP", content);
}

void vox_described(GByteArray *file, const char *chunk, int id, const char *const *attributes) {
    GByteArray *content = starting_with(id);
    dictionary(content, attributes);
    finish(file, chunk, content);
}
