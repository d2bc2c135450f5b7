#include "render/object_lists.h"

ObjectLists lists_create(MemoryCounter *counter, size_t object_size) {
    return (ObjectLists){.chunks = VECTOR_OF(Vector, counter),
                         .props = {.item_size = object_size, .counter = counter}};
}

void lists_destroy(ObjectLists *lists) {
    for (size_t i = 0; i < lists_count(lists); i++)
        vector_free(lists_at(lists, i));
    vector_free(&lists->chunks);
}

Vector *lists_of_chunk(ObjectLists *lists, size_t slot) {
    while (lists->chunks.count <= slot) {
        Vector *list = vector_push(&lists->chunks);
        if (!list)
            return NULL;
        *list = (Vector){.item_size = lists->props.item_size, .counter = lists->props.counter};
    }
    return lists_at(lists, slot);
}
