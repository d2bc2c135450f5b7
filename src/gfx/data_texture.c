#include "gfx/data_texture.h"

#include <glib.h>

enum { WIDTH = DATA_TEXTURE_WIDTH };

static size_t item_size(const DataTexture *texture) {
    return texture->format == GL_RG32UI ? 8 : 16;
}

static GLenum channels_of(const DataTexture *texture) {
    return texture->format == GL_RG32UI ? GL_RG_INTEGER : GL_RGBA_INTEGER;
}

static GLenum type_of(const DataTexture *texture) {
    return texture->format == GL_RGBA32I ? GL_INT : GL_UNSIGNED_INT;
}

size_t data_texture_bytes(const DataTexture *texture) {
    return texture->capacity * item_size(texture);
}

size_t data_texture_max_items(void) {
    GLint max_height = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &max_height);
    return (size_t)WIDTH * max_height;
}

GLuint texture_create_unfiltered(GLenum format, GLenum channels, GLenum type, int width,
                                 int height) {
    GLuint id = 0;
    glGenTextures(1, &id);
    glBindTexture(GL_TEXTURE_2D, id);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0, channels, type, NULL);
    return id;
}

// Copies the first items of `from` into the bound texture. GL copies only from a framebuffer.
static void copy_items(const DataTexture *from, size_t count) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, from->id, 0);
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, (GLsizei)MIN(count, WIDTH),
                        (GLsizei)MAX(1, count / WIDTH));
    glDeleteFramebuffers(1, &framebuffer);
    // zink in Mesa 25.0 can do a later upload before this copy, which then overwrites the upload.
    glFinish();
}

void data_texture_resize(DataTexture *texture, size_t capacity) {
    DataTexture old = *texture;
    int width = (int)CLAMP(capacity, 1, WIDTH),
        height = (int)MAX(1, (capacity + WIDTH - 1) / WIDTH);
    texture->capacity = (size_t)width * height;
    if (texture->capacity == old.capacity)
        return;
    texture->id = texture_create_unfiltered(texture->format, channels_of(texture), type_of(texture),
                                            width, height);
    texture->counter->gpu += data_texture_bytes(texture);
    if (old.id)
        copy_items(&old, MIN(old.capacity, texture->capacity));
    data_texture_destroy(&old);
}

// A range of items is at most three rectangles: the end of a row, whole rows, and the start of a
// row.
void data_texture_write(const DataTexture *texture, size_t first, size_t count, const void *items) {
    glBindTexture(GL_TEXTURE_2D, texture->id);
    for (size_t done = 0; done < count;) {
        size_t x = (first + done) % WIDTH, width = MIN(WIDTH - x, count - done);
        size_t height = width == WIDTH ? (count - done) / WIDTH : 1;
        glTexSubImage2D(GL_TEXTURE_2D, 0, (GLint)x, (GLint)((first + done) / WIDTH), (GLsizei)width,
                        (GLsizei)height, channels_of(texture), type_of(texture),
                        (const char *)items + done * item_size(texture));
        done += width * height;
    }
}

void data_texture_bind(const DataTexture *texture, int unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture->id);
    glActiveTexture(GL_TEXTURE0);
}

void data_texture_destroy(DataTexture *texture) {
    if (!texture->id)
        return;
    glDeleteTextures(1, &texture->id);
    texture->counter->gpu -= data_texture_bytes(texture);
    *texture = (DataTexture){texture->format, .counter = texture->counter};
}
