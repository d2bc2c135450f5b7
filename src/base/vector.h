// A growing array for data sized by input. Unlike GArray it reports a lack of memory, and it
// enters its capacity in a ledger. Growing moves the items.
#pragma once

#include "base/memory.h"

#include <stdbool.h>

typedef struct {
    void *items;
    size_t count, capacity, item_size;
    MemoryCounter *counter; // may be NULL
} Vector;

#define VECTOR_OF(type, its_counter) ((Vector){.item_size = sizeof(type), .counter = (its_counter)})
#define VECTOR_AT(vector, type, index) (((type *)(vector)->items)[index])

// Makes room for `capacity` items in all. False, with nothing changed, when memory runs out.
bool vector_reserve(Vector *vector, size_t capacity);

// Sets the count. New items are zero.
bool vector_resize(Vector *vector, size_t count);

// Replaces the contents with a copy of `count` items.
bool vector_assign(Vector *vector, const void *items, size_t count);

// One more item, not yet filled in, or NULL when memory runs out.
static inline void *vector_push(Vector *vector) {
    if (vector->count == vector->capacity && !vector_reserve(vector, vector->count + 1))
        return NULL;
    return (char *)vector->items + vector->item_size * vector->count++;
}

// Leaves the vector empty and usable.
void vector_free(Vector *vector);
