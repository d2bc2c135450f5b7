// A Vector is an array that can grow, for data whose size depends on the user's input. Unlike
// GArray, it does not abort when memory runs out: its functions return false and change nothing.
// Growing may move the items, so a pointer to an item is valid only until the vector grows.
#pragma once

#include "base/memory.h"

#include <stdbool.h>
#include <string.h>

typedef struct {
    void *items;
    size_t count, capacity, item_size;
    MemoryCounter *counter; // The capacity in bytes is added to this counter, which may be NULL.
} Vector;

#define VECTOR_OF(type, memory) ((Vector){.item_size = sizeof(type), .counter = (memory)})
#define VECTOR_AT(vector, type, index) (((type *)(vector)->items)[index])

// Makes room for a total of `capacity` items.
bool vector_reserve(Vector *vector, size_t capacity);

// Sets the number of items. New items are filled with zeros.
bool vector_resize(Vector *vector, size_t count);

// Replaces the contents with a copy of `count` items.
bool vector_assign(Vector *vector, const void *items, size_t count);

// Adds an uninitialised item at the end and returns it. Returns NULL if memory runs out.
static inline void *vector_push(Vector *vector) {
    if (vector->count == vector->capacity && !vector_reserve(vector, vector->count + 1))
        return NULL;
    return (char *)vector->items + vector->item_size * vector->count++;
}

// Adds a copy of `item` at the end.
static inline bool vector_append(Vector *vector, const void *item) {
    void *added = vector_push(vector);
    return added && memcpy(added, item, vector->item_size);
}

// Frees the items. The vector is then empty, and can be used again.
void vector_free(Vector *vector);
