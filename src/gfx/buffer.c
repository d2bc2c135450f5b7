#include "gfx/buffer.h"

// This file binds buffers to the copy targets, because those targets do not affect drawing.

Buffer buffer_create(MemoryCounter *counter, size_t bytes, const void *data, GLenum usage) {
    GLuint id = 0;
    glGenBuffers(1, &id);
    glBindBuffer(GL_COPY_WRITE_BUFFER, id);
    glBufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)bytes, data, usage);
    return buffer_adopt(counter, id, bytes);
}

Buffer buffer_adopt(MemoryCounter *counter, GLuint id, size_t bytes) {
    counter->gpu += bytes;
    return (Buffer){id, bytes, counter};
}

void buffer_write(const Buffer *buffer, size_t offset, size_t bytes, const void *data) {
    if (bytes == 0)
        return;
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer->id);
    glBufferSubData(GL_COPY_WRITE_BUFFER, (GLintptr)offset, (GLsizeiptr)bytes, data);
}

void buffer_copy(const Buffer *to, size_t to_offset, const Buffer *from, size_t from_offset,
                 size_t bytes) {
    if (bytes == 0)
        return;
    glBindBuffer(GL_COPY_READ_BUFFER, from->id);
    glBindBuffer(GL_COPY_WRITE_BUFFER, to->id);
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, (GLintptr)from_offset,
                        (GLintptr)to_offset, (GLsizeiptr)bytes);
}

void buffer_destroy(Buffer *buffer) {
    if (!buffer->id)
        return;
    glDeleteBuffers(1, &buffer->id);
    buffer->counter->gpu -= buffer->bytes;
    *buffer = (Buffer){0};
}

void ring_upload(BufferRing *ring, MemoryCounter *counter, const void *data, size_t bytes) {
    ring->newest = (ring->newest + 1) % RING_LENGTH;
    Buffer *buffer = &ring->buffers[ring->newest];
    if (buffer->bytes < bytes) {
        buffer_destroy(buffer);
        *buffer = buffer_create(counter, bytes > ring->min_bytes ? bytes : ring->min_bytes, NULL,
                                GL_STREAM_DRAW);
    }
    buffer_write(buffer, 0, bytes, data);
}

void ring_destroy(BufferRing *ring) {
    for (size_t i = 0; i < RING_LENGTH; i++)
        buffer_destroy(&ring->buffers[i]);
}
