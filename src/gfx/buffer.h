// GL buffers whose sizes are added to a memory counter.
// If the driver runs out of memory, driver_check (gfx/driver.h) reports it.
#pragma once

#include "base/memory.h"
#include "platform/gl.h"

typedef struct {
    GLuint id;
    size_t bytes;
    MemoryCounter *counter;
} Buffer;

// Creates a buffer for anything except indices. `data` may be NULL.
Buffer buffer_create(MemoryCounter *counter, size_t bytes, const void *data, GLenum usage);

// Takes over a buffer that the caller has created with plain GL calls, and counts its bytes.
Buffer buffer_adopt(MemoryCounter *counter, GLuint id, size_t bytes);

void buffer_write(const Buffer *buffer, size_t offset, size_t bytes, const void *data);

// Copies on the GPU. If `to` and `from` are the same buffer, the two ranges must not overlap.
void buffer_copy(const Buffer *to, size_t to_offset, const Buffer *from, size_t from_offset,
                 size_t bytes);

// Accepts a zeroed Buffer too.
void buffer_destroy(Buffer *buffer);

// A ring of buffers, for data that is uploaded again in each frame. An upload into a buffer that
// the GPU is still reading would have to wait. The GPU is at most two frames behind, so one of
// three buffers is always free.
enum { RING_LENGTH = 3 };

typedef struct {
    Buffer buffers[RING_LENGTH];
    int newest;
    size_t min_bytes; // each buffer is created at least this large, so it need not grow later
} BufferRing;

void ring_upload(BufferRing *ring, MemoryCounter *counter, const void *data, size_t bytes);
void ring_destroy(BufferRing *ring);

static inline GLuint ring_newest(const BufferRing *ring) {
    return ring->buffers[ring->newest].id;
}

// GL takes an offset into a buffer as a pointer.
static inline const void *buffer_offset(size_t bytes) {
    return (const void *)bytes;
}
