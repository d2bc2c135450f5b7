// An object refers to a flyweight by a 16-bit id, which is the flyweight's index in its registry.
// An id is smaller than a pointer, and it keeps its meaning in a file and on the GPU.
#pragma once

#include <stdint.h>

// Each of these ids is a struct, so that the compiler rejects an id of the wrong kind.
typedef struct {
    uint16_t index;
} MeshId;

typedef struct {
    uint16_t index;
} TextureId;

typedef struct {
    uint16_t index;
} MaterialId;

// A type id is a plain integer, because chunks and quads pack it into bits.
typedef uint16_t TypeId;

enum { TYPE_AIR = 0 }; // An empty cell has this type.
