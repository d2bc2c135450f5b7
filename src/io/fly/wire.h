// Values to and from little-endian bytes. One function describes a record, and serves both to
// write and to read it, so the two cannot drift apart.
#pragma once

#include "base/error.h"
#include "base/vector.h"

#include <stdint.h>

static const float WIRE_FARTHEST = 1e9f;

typedef struct {
    bool reading;
    Vector bytes;
    size_t at;   // while reading
    bool failed; // the bytes or memory ran out, or a value made no sense
} Wire;

static inline Wire wire_writer(void) {
    return (Wire){.bytes = VECTOR_OF(uint8_t, NULL)};
}

void wire_clear(Wire *wire);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Wire, wire_clear)

// Once it has failed, all of these read zeros.
void wire_bytes(Wire *wire, void *bytes, size_t count);
void wire_words(Wire *wire, void *words, size_t count);       // any 32-bit values
uint32_t wire_number(Wire *wire, size_t value, size_t limit); // to be read, it must be below that
void wire_places(Wire *wire, float *values, size_t count); // within WIRE_FARTHEST of 0, either way

// The caller frees the result.
char *wire_text(Wire *wire, const char *text);

// Fails it, if it is reading, unless this is true. Says whether it is still sound.
bool wire_require(Wire *wire, bool truth);

// Whether so many more bytes could be read. Ask before allocating for them.
bool wire_has(Wire *wire, uint64_t bytes);
