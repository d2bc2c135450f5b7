// Keeps the records of all chunks in one GL buffer with no gaps, so that one call can draw them
// all.
//
// When a chunk changes, only the new records of that chunk are uploaded. The GPU fills the gap that
// the old records leave by copying records from the end of the buffer.
#pragma once

#include "base/vector.h"
#include "gfx/buffer.h"

typedef struct PackedBuffer {
    Buffer buffer; // it grows when it is full, and keeps its id
    size_t record_size, count;
    Vector spans;       // which chunk owns which records, in the order of the buffer
    Vector has_records; // a bool for each chunk; a chunk without records needs no search
} PackedBuffer;

// Takes over `buffer`, whose size may be 0.
PackedBuffer packed_create(Buffer buffer, size_t record_size);
void packed_destroy(PackedBuffer *packed);

// Removes a chunk's records, and makes room for `count` new records. The caller then uploads them,
// starting at the byte `offset`. Returns false when the CPU's memory runs out.
bool packed_make_room(PackedBuffer *packed, size_t chunk, size_t count, size_t *offset);

// Calls packed_make_room, and uploads the records.
bool packed_replace(PackedBuffer *packed, size_t chunk, const Vector *records);

// Shrinks the buffer to the size that is in use.
void packed_trim(PackedBuffer *packed);
