// What the blocks of a .fly file hold.
#pragma once

#include "io/fly/wire.h"
#include "io/recording.h"

// One kind of a world's records. A file has them in the order of the table.
typedef struct {
    char tag[5];
    size_t (*count)(const World *world);
    size_t first;     // those before it are in every world
    size_t per_block; // at most
    // Writes the record of this index, or reads one and adds it.
    bool (*wire)(Wire *wire, World *world, size_t index, GError **error);
} FlySection;

extern const FlySection fly_sections[]; // ends with one that has no tag

// Reading adds to the journal.
bool fly_wire_ticks(Wire *wire, Recording *recording, GError **error);
