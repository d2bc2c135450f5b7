#include "gfx/heap.h"

#include <glib.h>
#include <string.h>

// Small enough that copying a table to grow it is quick.
enum { MAX_TABLE_ROWS = 1 << 23 };

typedef struct {
    uint32_t address, count;
} Gap;

Heap heap_create(MemoryCounter *counter, GLenum row_format, size_t row_size) {
    return (Heap){counter,
                  row_format,
                  row_size,
                  (uint32_t)MIN(table_max_rows(), MAX_TABLE_ROWS),
                  .tables = VECTOR_OF(Table, counter),
                  .gaps = VECTOR_OF(Gap, counter)};
}

void heap_destroy(Heap *heap) {
    for (size_t i = 0; i < heap->tables.count; i++)
        table_destroy(&VECTOR_AT(&heap->tables, Table, i));
    vector_free(&heap->tables);
    vector_free(&heap->gaps);
}

static void resize(const Heap *heap, Table *table, size_t rows) {
    Table old = *table;
    *table = table_create(heap->counter, heap->row_format, rows * heap->row_size, NULL);
    buffer_copy(&table->buffer, 0, &old.buffer, 0, MIN(old.buffer.bytes, table->buffer.bytes));
    table_destroy(&old);
}

static bool take_gap(Heap *heap, uint32_t count, uint32_t *address) {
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

bool heap_put(Heap *heap, const void *rows, uint32_t count, uint32_t *address) {
    if (count == 0)
        return true;
    if (!take_gap(heap, count, address)) {
        uint32_t left = heap->table_rows - heap->end % heap->table_rows;
        *address = heap->end + (count > left ? left : 0);
        heap->end = *address + count;
    }
    size_t index = *address / heap->table_rows, first = *address % heap->table_rows;
    if (!vector_resize(&heap->tables, MAX(heap->tables.count, index + 1)))
        return false;
    Table *table = &VECTOR_AT(&heap->tables, Table, index);
    if ((first + count) * heap->row_size > table->buffer.bytes)
        resize(heap, table, MIN(heap->table_rows, (first + count) * 3 / 2));
    buffer_write(&table->buffer, first * heap->row_size, count * heap->row_size, rows);
    return true;
}

static void join_if_touching(Heap *heap, size_t i) {
    Gap *gaps = heap->gaps.items;
    if (i + 1 < heap->gaps.count && gaps[i].address + gaps[i].count == gaps[i + 1].address &&
        gaps[i + 1].address % heap->table_rows != 0) {
        gaps[i].count += gaps[i + 1].count;
        memmove(&gaps[i + 1], &gaps[i + 2], (--heap->gaps.count - i - 1) * sizeof *gaps);
    }
}

bool heap_drop(Heap *heap, uint32_t address, uint32_t count) {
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
        resize(heap, &VECTOR_AT(&heap->tables, Table, heap->tables.count - 1),
               (heap->end - 1) % heap->table_rows + 1);
}
