// Rows on the GPU that shaders fetch by address, and that are put and dropped in runs of any
// length. Some drivers' tables are small, so the addresses are spread over as many as it takes.
#pragma once

#include "base/vector.h"
#include "gfx/buffer.h"

typedef struct {
    MemoryCounter *counter;
    GLenum row_format;
    size_t row_size;
    uint32_t table_rows; // address a is row a % table_rows of table a / table_rows
    uint32_t end;        // no address from here up is in use
    Vector tables;       // Table
    Vector gaps;         // runs that were dropped, in order
} Heap;

Heap heap_create(MemoryCounter *counter, GLenum row_format, size_t row_size);
void heap_destroy(Heap *heap);

// A run is at most 65,536 rows, and lies in one table. False when the CPU's memory runs out.
bool heap_put(Heap *heap, const void *rows, uint32_t count, uint32_t *address);
bool heap_drop(Heap *heap, uint32_t address, uint32_t count);

// Gives back the room past the end.
void heap_trim(Heap *heap);
