#include "gfx/packed.h"

#include <glib.h>
#include <string.h>

typedef struct {
    uint32_t chunk, first, count;
} Span;

// glBufferData discards the contents, so they wait in a second buffer.
static void resize(PackedBuffer *packed, size_t records) {
    Buffer *buffer = &packed->buffer;
    size_t used = packed->count * packed->record_size, bytes = records * packed->record_size;
    Buffer saved = buffer_create(buffer->counter, used, NULL, GL_STREAM_COPY);
    buffer_copy(&saved, 0, buffer, 0, used);
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer->id);
    glBufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)bytes, NULL, GL_STATIC_DRAW);
    buffer->counter->gpu += bytes - buffer->bytes;
    buffer->bytes = bytes;
    buffer_copy(buffer, 0, &saved, 0, used);
    buffer_destroy(&saved);
}

PackedBuffer packed_create(Buffer buffer, size_t record_size) {
    return (PackedBuffer){buffer, record_size, .spans = VECTOR_OF(Span, buffer.counter),
                          .has_records = VECTOR_OF(bool, buffer.counter)};
}

void packed_destroy(PackedBuffer *packed) {
    buffer_destroy(&packed->buffer);
    vector_free(&packed->spans);
    vector_free(&packed->has_records);
}

// Moves records from the last span into the span at `index`, until it is full or they run out.
static bool fill_from_end(PackedBuffer *packed, size_t index) {
    if (!vector_reserve(&packed->spans, packed->spans.count + 1))
        return false;
    Span *hole = &VECTOR_AT(&packed->spans, Span, index);
    Span *last = &VECTOR_AT(&packed->spans, Span, packed->spans.count - 1);
    Span moved = {last->chunk, hole->first, MIN(hole->count, last->count)};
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

static bool remove_chunk(PackedBuffer *packed, size_t chunk) {
    Vector *spans = &packed->spans;
    for (size_t index = 0; index < spans->count;) {
        Span last = VECTOR_AT(spans, Span, spans->count - 1);
        if (last.chunk == chunk) {
            packed->count -= last.count;
            spans->count--;
        } else if (VECTOR_AT(spans, Span, index).chunk != chunk) {
            index++;
        } else if (!fill_from_end(packed, index)) {
            return false;
        }
    }
    return true;
}

bool packed_make_room(PackedBuffer *packed, size_t chunk, size_t count, size_t *offset) {
    if (!vector_resize(&packed->has_records, MAX(packed->has_records.count, chunk + 1)))
        return false;
    bool *has_records = &VECTOR_AT(&packed->has_records, bool, chunk);
    if (*has_records && !remove_chunk(packed, chunk))
        return false;
    *has_records = count > 0;
    *offset = packed->count * packed->record_size;
    if (count == 0)
        return true;
    Span *span = vector_push(&packed->spans);
    if (!span)
        return false;
    *span = (Span){(uint32_t)chunk, (uint32_t)packed->count, (uint32_t)count};
    size_t needed = packed->count + count;
    if (needed * packed->record_size > packed->buffer.bytes)
        resize(packed, needed + needed / 2);
    packed->count = needed;
    return true;
}

bool packed_replace(PackedBuffer *packed, size_t chunk, const Vector *records) {
    size_t offset = 0;
    if (!packed_make_room(packed, chunk, records->count, &offset))
        return false;
    buffer_write(&packed->buffer, offset, records->count * packed->record_size, records->items);
    return true;
}

void packed_trim(PackedBuffer *packed) {
    if (packed->count * packed->record_size < packed->buffer.bytes)
        resize(packed, packed->count);
}
