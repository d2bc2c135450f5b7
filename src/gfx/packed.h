// One GL buffer that holds the records of many owners with no gaps, so that one call draws them
// all. Replacing an owner's records uploads only those: the hole that the old ones leave is filled
// from the end of the buffer, on the GPU.
#pragma once

#include "base/vector.h"
#include "gfx/buffer.h"

typedef struct {
    Buffer buffer; // its id changes as it grows
    MemoryCounter *counter;
    size_t record_size, count;
    Vector spans;       // who owns what, in the buffer's order
    Vector has_records; // a bool for each owner, which spares a first load the search
} PackedBuffer;

// Starts with room for `expected` records, and grows if more come.
PackedBuffer packed_create(MemoryCounter *counter, size_t record_size, size_t expected);
void packed_destroy(PackedBuffer *packed);

// False when the CPU's memory runs out.
bool packed_replace(PackedBuffer *packed, size_t owner, const void *records, size_t count);

// Gives back the room that is not in use.
void packed_trim(PackedBuffer *packed);
