// A memory allocator for data textures. It stores ranges of 8-byte items, and gives each range an
// address that a shader can read from. A large heap is spread over several textures.
#pragma once

#include "base/vector.h"
#include "gfx/data_texture.h"

#include <stdint.h>

typedef struct {
    uint32_t texture_items; // address a is item a % texture_items of texture a / texture_items
    uint32_t end;           // no address from here upwards is in use
    Vector textures;        // of DataTexture
    Vector gaps;            // the free list: ranges that were freed, in order of address
} Heap;

Heap heap_create(MemoryCounter *counter);
void heap_destroy(Heap *heap);

// Stores a range inside one texture. Both functions return false when the CPU's memory runs out.
bool heap_store(Heap *heap, const void *items, uint32_t count, uint32_t *address);
bool heap_free(Heap *heap, uint32_t address, uint32_t count);

// Shrinks the last texture to the size that is in use.
void heap_trim(Heap *heap);
