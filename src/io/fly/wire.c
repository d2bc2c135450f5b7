#include "io/fly/wire.h"

#include <math.h>
#include <string.h>

void wire_clear(Wire *wire) {
    vector_free(&wire->bytes);
}

bool wire_require(Wire *wire, bool truth) {
    wire->failed |= wire->reading && !truth;
    return !wire->failed;
}

bool wire_has(Wire *wire, uint64_t bytes) {
    return wire_require(wire, bytes <= wire->bytes.count - wire->at);
}

void wire_bytes(Wire *wire, void *bytes, size_t count) {
    Vector *all = &wire->bytes;
    if (count == 0)
        return;
    if (wire->reading && !wire_has(wire, count)) {
        memset(bytes, 0, count);
    } else if (wire->reading) {
        memcpy(bytes, (char *)all->items + wire->at, count);
        wire->at += count;
    } else if (vector_reserve(all, all->count + count)) {
        memcpy((char *)all->items + all->count, bytes, count);
        all->count += count;
    } else {
        wire->failed = true;
    }
}

void wire_words(Wire *wire, void *words, size_t count) {
    wire_bytes(wire, words, 4 * count);
    if (G_BYTE_ORDER == G_LITTLE_ENDIAN || wire->failed)
        return;
    uint8_t *word =
        wire->reading ? words : (uint8_t *)wire->bytes.items + wire->bytes.count - 4 * count;
    for (size_t i = 0; i < count; i++, word += 4)
        memcpy(word, (uint8_t[]){word[3], word[2], word[1], word[0]}, 4);
}

uint32_t wire_number(Wire *wire, size_t value, size_t limit) {
    uint32_t word = (uint32_t)value;
    wire_words(wire, &word, 1);
    return wire_require(wire, word < limit) ? word : 0;
}

void wire_places(Wire *wire, float *values, size_t count) {
    wire_words(wire, values, count);
    for (size_t i = 0; i < count; i++)
        wire->failed |= !(fabsf(values[i]) <= WIRE_FARTHEST);
}

char *wire_text(Wire *wire, const char *text) {
    uint32_t length = wire_number(wire, wire->reading ? 0 : strlen(text), 1 << 24);
    char *copy = wire->reading ? g_malloc0(length + 1) : g_strdup(text);
    wire_bytes(wire, copy, length);
    return copy;
}
