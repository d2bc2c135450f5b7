#include "gfx/buffer.h"

// The copy targets are used throughout, because binding to them disturbs no draw state.

Buffer buffer_create(MemoryCounter *counter, size_t bytes, const void *data, GLenum usage) {
    Buffer buffer = {.bytes = bytes, .counter = counter};
    glGenBuffers(1, &buffer.id);
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer.id);
    glBufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)bytes, data, usage);
    counter->gpu += bytes;
    return buffer;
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

size_t table_max_rows(void) {
    GLint max = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &max);
    return max;
}

Table table_create(MemoryCounter *counter, GLenum row_format, size_t bytes, const void *data) {
    Table table = {.buffer = buffer_create(counter, bytes, data, GL_STATIC_DRAW)};
    glGenTextures(1, &table.texture);
    glBindTexture(GL_TEXTURE_BUFFER, table.texture);
    glTexBuffer(GL_TEXTURE_BUFFER, row_format, table.buffer.id);
    return table;
}

void table_bind(const Table *table, int unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_BUFFER, table->texture);
    glActiveTexture(GL_TEXTURE0);
}

void table_destroy(Table *table) {
    glDeleteTextures(1, &table->texture);
    buffer_destroy(&table->buffer);
    table->texture = 0;
}
