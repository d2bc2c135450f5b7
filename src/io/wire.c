#include "io/wire.h"

void wire_clear(Wire *wire) {
    vector_free(&wire->bytes);
}

bool wire_require(Wire *wire, bool condition) {
    wire->failed |= wire->reading && !condition;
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

void wire_coordinates(Wire *wire, float *values, size_t count) {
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

Wire wire_slice(Wire *wire, uint64_t count) {
    const char *start = (const char *)wire->bytes.items + wire->at;
    count = wire_has(wire, count) ? count : 0;
    wire->at += count;
    return wire_reader(start, (size_t)count);
}

bool wire_texture(Wire *wire, Textures *textures, const char *name, TextureId *id, GError **error) {
    const Texture *texture = textures_get(textures, *id);
    size_t width = wire_number(wire, texture->width, TEXTURE_MAX_SIDE + 1);
    size_t height = wire_number(wire, texture->height, TEXTURE_MAX_SIDE + 1);
    for (size_t y = 0; !wire->reading && y < height; y++)
        wire_bytes(wire, (void *)(texture->strip + y * texture_strip_width(texture)),
                   width * sizeof(Colour));
    if (!wire->reading)
        return true;
    Vector pixels = wire_slice(wire, width * height * sizeof(Colour)).bytes;
    return !wire_require(wire, pixels.count > 0) ||
           registry_find(&textures->registry, name, &id->index) ||
           textures_add(textures, name, pixels.items, (int)width, (int)height, id, error);
}
