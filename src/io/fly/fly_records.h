// What the blocks of a .fly file hold.
#pragma once

#include "io/loaded_world.h"
#include "io/recording.h"
#include "io/wire.h"

// A section holds all the records of one kind. A file has its sections in the order of the table.
typedef struct {
    char tag[5];
    size_t (*count)(const World *world);
    size_t first;     // the records before this index are in every world, and are not saved
    size_t per_block; // the most records in one block
    bool (*wire)(Wire *wire, LoadedWorld *loaded, size_t index, GError **error);
} FlySection;

extern const FlySection fly_sections[]; // ends with a section whose tag is empty

// When reading, this appends to the recording.
bool fly_wire_ticks(Wire *wire, Recording *recording, GError **error);
