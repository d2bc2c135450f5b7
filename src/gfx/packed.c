#include "gfx/packed.h"

#include <glib.h>
#include <string.h>

typedef struct {
    uint32_t owner, first, count;
} Span;

static void set_room(PackedBuffer *packed, size_t records) {
    Buffer old = packed->buffer;
    packed->buffer =
        buffer_create(packed->counter, records * packed->record_size, NULL, GL_STATIC_DRAW);
    buffer_copy(&packed->buffer, 0, &old, 0, packed->count * packed->record_size);
    buffer_destroy(&old);
}

PackedBuffer packed_create(MemoryCounter *counter, size_t record_size, size_t expected) {
    PackedBuffer packed = {.counter = counter,
                           .record_size = record_size,
                           .spans = VECTOR_OF(Span, counter),
                           .has_records = VECTOR_OF(bool, counter)};
    set_room(&packed, expected);
    return packed;
}

void packed_destroy(PackedBuffer *packed) {
    buffer_destroy(&packed->buffer);
    vector_free(&packed->spans);
    vector_free(&packed->has_records);
}

// Hands some or all of the span at `index` to the last span, whose records move into it.
static bool fill_from_end(PackedBuffer *packed, size_t index) {
    if (!vector_reserve(&packed->spans, packed->spans.count + 1))
        return false;
    Span *hole = &VECTOR_AT(&packed->spans, Span, index);
    Span *last = &VECTOR_AT(&packed->spans, Span, packed->spans.count - 1);
    Span moved = {last->owner, hole->first, MIN(hole->count, last->count)};
    size_t size = packed->record_size;
    packed->count -= moved.count;
    buffer_copy(&packed->buffer, moved.first * size, &packed->buffer, packed->count * size,
                moved.count * size);
    last->count -= moved.count;
    packed->spans.count -= last->count == 0;
    if (moved.count < hole->count) {
        memmove(hole + 1, hole, (packed->spans.count++ - index) * sizeof(Span));
        hole[1].first += moved.count;
        hole[1].count -= moved.count;
    }
    *hole = moved;
    return true;
}

static bool remove_owner(PackedBuffer *packed, size_t owner) {
    Vector *spans = &packed->spans;
    for (size_t index = 0; index < spans->count;) {
        Span last = VECTOR_AT(spans, Span, spans->count - 1);
        if (last.owner == owner) {
            packed->count -= last.count;
            spans->count--;
        } else if (VECTOR_AT(spans, Span, index).owner != owner) {
            index++;
        } else if (!fill_from_end(packed, index)) {
            return false;
        }
    }
    return true;
}

bool packed_replace(PackedBuffer *packed, size_t owner, const void *records, size_t count) {
    if (!vector_resize(&packed->has_records, MAX(packed->has_records.count, owner + 1)))
        return false;
    bool *has_records = &VECTOR_AT(&packed->has_records, bool, owner);
    if (*has_records && !remove_owner(packed, owner))
        return false;
    *has_records = count > 0;
    if (count == 0)
        return true;
    Span *span = vector_push(&packed->spans);
    if (!span)
        return false;
    *span = (Span){(uint32_t)owner, (uint32_t)packed->count, (uint32_t)count};
    size_t needed = packed->count + count;
    if (needed * packed->record_size > packed->buffer.bytes)
        set_room(packed, needed + needed / 2);
    buffer_write(&packed->buffer, packed->count * packed->record_size, count * packed->record_size,
                 records);
    packed->count = needed;
    return true;
}

void packed_trim(PackedBuffer *packed) {
    if (packed->count * packed->record_size < packed->buffer.bytes)
        set_room(packed, packed->count);
}
