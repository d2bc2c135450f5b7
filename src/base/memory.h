// These functions allocate memory and add its size to a counter. The memory figures that the
// program reports come from such counters. Every `counter` parameter may be NULL.
#pragma once

#include <stddef.h>

typedef struct {
    size_t cpu, gpu;
} MemoryCounter;

// Returns memory that is filled with zeros, or NULL if there is not enough memory.
void *memory_allocate(MemoryCounter *counter, size_t bytes);

// Like memory_allocate(), but fills the new memory with a copy of `source`.
void *memory_copy(MemoryCounter *counter, const void *source, size_t bytes);

// Frees `block`, which may be NULL. `bytes` must be the size that was allocated.
void memory_free(MemoryCounter *counter, void *block, size_t bytes);

// Asks the C library to keep freed memory for reuse. A software GL driver allocates tens of
// megabytes in each frame. Getting them from the system again costs up to a fifth of the frame.
void memory_keep_freed(void);

// Returns how many bytes of RAM the process uses, or NAN if the system does not report that.
double memory_resident(void);
