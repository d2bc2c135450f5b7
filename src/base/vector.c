#include "base/vector.h"

#include <glib.h>

bool vector_reserve(Vector *vector, size_t capacity) {
    if (capacity <= vector->capacity)
        return true;
    capacity = MAX(capacity, vector->capacity + vector->capacity / 2);
    void *items = g_try_realloc_n(vector->items, capacity, vector->item_size);
    if (!items)
        return false;
    if (vector->counter)
        vector->counter->cpu += (capacity - vector->capacity) * vector->item_size;
    vector->items = items;
    vector->capacity = capacity;
    return true;
}

bool vector_resize(Vector *vector, size_t count) {
    if (!vector_reserve(vector, count))
        return false;
    if (count > vector->count)
        memset((char *)vector->items + vector->count * vector->item_size, 0,
               (count - vector->count) * vector->item_size);
    vector->count = count;
    return true;
}

bool vector_assign(Vector *vector, const void *items, size_t count) {
    if (!vector_reserve(vector, count))
        return false;
    if (count > 0)
        memcpy(vector->items, items, count * vector->item_size);
    vector->count = count;
    return true;
}

void vector_free(Vector *vector) {
    memory_free(vector->counter, vector->items, vector->capacity * vector->item_size);
    vector->items = NULL;
    vector->count = vector->capacity = 0;
}
