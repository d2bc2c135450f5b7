// GL buffers whose sizes are entered in a ledger. A lack of memory shows in driver_check.
#pragma once

#include "base/memory.h"

#include "platform/gl.h"

typedef struct {
    GLuint id;
    size_t bytes;
    MemoryCounter *counter;
} Buffer;

// `data` may be NULL.
Buffer buffer_create(MemoryCounter *counter, size_t bytes, const void *data, GLenum usage);
void buffer_write(const Buffer *buffer, size_t offset, size_t bytes, const void *data);

// On the GPU. Within one buffer, the two ranges must not overlap.
void buffer_copy(const Buffer *to, size_t to_offset, const Buffer *from, size_t from_offset,
                 size_t bytes);

// A zeroed Buffer may be destroyed too.
void buffer_destroy(Buffer *buffer);

// GL takes an offset into the bound buffer in the shape of a pointer.
static inline const void *buffer_offset(size_t bytes) {
    return (const void *)bytes;
}

// For data that is sent anew each frame. Writing into a buffer that the GPU is still drawing from
// would wait for that draw. Two frames are in flight at most, so the third buffer is always free.
enum { RING_LENGTH = 3 };

typedef struct {
    Buffer buffers[RING_LENGTH];
    int newest;
    size_t min_bytes; // each is made at least this large, so that it need not grow later
} BufferRing;

void ring_upload(BufferRing *ring, MemoryCounter *counter, const void *data, size_t bytes);
void ring_destroy(BufferRing *ring);

static inline GLuint ring_newest(const BufferRing *ring) {
    return ring->buffers[ring->newest].id;
}

// A buffer that a shader reads by index, with texelFetch.
typedef struct {
    Buffer buffer;
    GLuint texture;
} Table;

size_t table_max_rows(void); // at least 65,536
Table table_create(MemoryCounter *counter, GLenum row_format, size_t bytes, const void *data);
void table_bind(const Table *table, int unit);
void table_destroy(Table *table);
