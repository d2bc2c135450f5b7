#include "gfx/heap.h"

#include <glib.h>
#include <string.h>

// A texture is copied when it grows. This limit keeps that copy quick.
enum { MAX_TEXTURE_ITEMS = 1 << 23 };

typedef struct {
    uint32_t address, count;
} Gap;

Heap heap_create(MemoryCounter *counter) {
    return (Heap){.texture_items = (uint32_t)MIN(data_texture_max_items(), MAX_TEXTURE_ITEMS),
                  .textures = VECTOR_OF(DataTexture, counter),
                  .gaps = VECTOR_OF(Gap, counter)};
}

void heap_destroy(Heap *heap) {
    for (size_t i = 0; i < heap->textures.count; i++)
        data_texture_destroy(&VECTOR_AT(&heap->textures, DataTexture, i));
    vector_free(&heap->textures);
    vector_free(&heap->gaps);
}

static bool reuse_gap(Heap *heap, uint32_t count, uint32_t *address) {
    Gap *gaps = heap->gaps.items;
    for (size_t i = 0; i < heap->gaps.count; i++)
        if (gaps[i].count >= count) {
            *address = gaps[i].address;
            gaps[i] = (Gap){gaps[i].address + count, gaps[i].count - count};
            if (gaps[i].count == 0)
                memmove(&gaps[i], &gaps[i + 1], (--heap->gaps.count - i) * sizeof *gaps);
            return true;
        }
    return false;
}

bool heap_store(Heap *heap, const void *items, uint32_t count, uint32_t *address) {
    if (count == 0)
        return true;
    if (!reuse_gap(heap, count, address)) {
        uint32_t left = heap->texture_items - heap->end % heap->texture_items;
        *address = heap->end + (count > left ? left : 0);
        heap->end = *address + count;
    }
    size_t index = *address / heap->texture_items, first = *address % heap->texture_items;
    if (!vector_resize(&heap->textures, MAX(heap->textures.count, index + 1)))
        return false;
    DataTexture *texture = &VECTOR_AT(&heap->textures, DataTexture, index);
    texture->format = GL_RG32UI;
    texture->counter = heap->textures.counter;
    if (first + count > texture->capacity)
        data_texture_resize(texture, MIN(heap->texture_items, (first + count) * 3 / 2));
    data_texture_write(texture, first, count, items);
    return true;
}

static void join_if_touching(Heap *heap, size_t i) {
    Gap *gaps = heap->gaps.items;
    if (i + 1 < heap->gaps.count && gaps[i].address + gaps[i].count == gaps[i + 1].address &&
        gaps[i + 1].address % heap->texture_items != 0) {
        gaps[i].count += gaps[i + 1].count;
        memmove(&gaps[i + 1], &gaps[i + 2], (--heap->gaps.count - i - 1) * sizeof *gaps);
    }
}

bool heap_free(Heap *heap, uint32_t address, uint32_t count) {
    if (count == 0)
        return true;
    if (!vector_push(&heap->gaps))
        return false;
    Gap *gaps = heap->gaps.items;
    size_t i = heap->gaps.count - 1;
    for (; i > 0 && gaps[i - 1].address > address; i--)
        gaps[i] = gaps[i - 1];
    gaps[i] = (Gap){address, count};
    join_if_touching(heap, i);
    if (i > 0)
        join_if_touching(heap, i - 1);
    return true;
}

void heap_trim(Heap *heap) {
    if (heap->end > 0)
        data_texture_resize(&VECTOR_AT(&heap->textures, DataTexture, heap->textures.count - 1),
                            (heap->end - 1) % heap->texture_items + 1);
}
