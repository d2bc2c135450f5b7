#include "base/memory.h"

#include "base/system.h"

#include <glib.h>
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

void *memory_allocate(MemoryCounter *counter, size_t bytes) {
    void *block = g_try_malloc0(MAX(bytes, 1));
    if (block && counter)
        counter->cpu += bytes;
    return block;
}

void *memory_copy(MemoryCounter *counter, const void *source, size_t bytes) {
    void *block = memory_allocate(counter, bytes);
    return block ? memcpy(block, source, bytes) : NULL;
}

void memory_free(MemoryCounter *counter, void *block, size_t bytes) {
    if (block && counter)
        counter->cpu -= bytes;
    g_free(block);
}

void memory_keep_freed(void) {
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
    mallopt(M_MMAP_THRESHOLD, 4 << 20); // The call above alone would fix this limit at 128 kB.
#endif
}

double memory_resident(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
    return system_memory_resident();
}
