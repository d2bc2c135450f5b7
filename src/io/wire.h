// Serialisation: a Wire writes values as little-endian bytes, or reads them back. One function
// describes a record for both directions, so the reader and the writer always agree.
#pragma once

#include "base/vector.h"
#include "flyweight/texture.h"

static const float WIRE_FARTHEST = 1e9f;

typedef struct {
    bool reading;
    Vector bytes;
    size_t at;   // the offset of the next byte to read
    bool failed; // the bytes or the memory ran out, or a value was not valid
} Wire;

static inline Wire wire_writer(void) {
    return (Wire){.bytes = VECTOR_OF(uint8_t, NULL)};
}

// The reader borrows `data`, so do not clear it.
static inline Wire wire_reader(const void *data, size_t size) {
    return (Wire){.reading = true, .bytes = {.items = (void *)data, .count = size}};
}

void wire_clear(Wire *wire);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Wire, wire_clear)

// After a Wire has failed, all of these functions read zeros.
void wire_bytes(Wire *wire, void *bytes, size_t count);
void wire_words(Wire *wire, void *words, size_t count);         // a word is any 32-bit value
uint32_t wire_number(Wire *wire, size_t value, size_t limit);   // reading fails at `limit` or more
void wire_coordinates(Wire *wire, float *values, size_t count); // fails beyond WIRE_FARTHEST
char *wire_text(Wire *wire, const char *text);                  // the caller frees the result

// Writes the size and pixels of texture `id`. When reading, it adds the texture as `name`, unless
// a texture already has that name, and sets `id`.
bool wire_texture(Wire *wire, Textures *textures, const char *name, TextureId *id, GError **error);

// Makes a reading Wire fail if the condition is false. Returns false if the Wire has failed.
bool wire_require(Wire *wire, bool condition);

// Requires that this many bytes are left to read. Call it before allocating memory for them.
bool wire_has(Wire *wire, uint64_t bytes);

// Skips bytes while reading, and returns a reader for just those bytes.
Wire wire_slice(Wire *wire, uint64_t count);
