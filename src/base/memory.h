// Counted allocation. Every byte that the program reports was entered in a ledger by the call
// that allocated it.
#pragma once

#include <stddef.h>

typedef struct {
    size_t cpu, gpu;
} MemoryCounter;

// Zeroed memory, or NULL when there is none. `ledger` may be NULL, here and below.
void *memory_allocate(MemoryCounter *counter, size_t bytes);

// Like memory_allocate, filled from `source`.
void *memory_copy(MemoryCounter *counter, const void *source, size_t bytes);

// Frees `block`, which may be NULL. `bytes` is the size that it was taken with.
void memory_free(MemoryCounter *counter, void *block, size_t bytes);

// Asks the C library to keep freed memory for reuse. A software driver takes and frees tens of
// megabytes in each frame, and getting them from the system anew costs up to a fifth of the frame.
void memory_keep_freed(void);

// The bytes of the process that are in RAM, once what is free has been given back. NAN on a system
// that does not say.
double memory_resident(void);
