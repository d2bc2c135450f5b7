// Lists of objects on the CPU: one list for each chunk, and one list for the props.
#pragma once

#include "base/vector.h"

typedef struct {
    Vector chunks; // a Vector for each chunk
    Vector props;
} ObjectLists;

ObjectLists lists_create(MemoryCounter *counter, size_t object_size);
void lists_destroy(ObjectLists *lists);

// Returns the list of one chunk, or NULL when memory runs out.
Vector *lists_of_chunk(ObjectLists *lists, size_t slot);

// These two go through all the lists. The list of props comes last.
static inline size_t lists_count(const ObjectLists *lists) {
    return lists->chunks.count + 1;
}

static inline Vector *lists_at(ObjectLists *lists, size_t index) {
    return index < lists->chunks.count ? &VECTOR_AT(&lists->chunks, Vector, index) : &lists->props;
}
