// The frame of a .fly file: a header, and then blocks that are each compressed and checksummed.
#pragma once

#include "io/wire.h"

enum { FLY_HEADER_BYTES = 16, FLY_STATE_AT = 12 };

// The header's last four bytes.
#define FLY_SAVED "save"
#define FLY_GROWING "open"
#define FLY_RECORDED "done"

void fly_put_header(Wire *file, const char *state);

// Sets `state`. It refuses other files, and newer versions.
bool fly_get_header(const uint8_t *data, size_t size, char state[5], GError **error);

// Whether these first bytes are those of a newer version.
bool fly_is_newer(const uint8_t *data, size_t size);

// Adds a block of what was written to `content`.
void fly_put_block(Wire *file, const char *tag, const Wire *content);

typedef struct {
    char tag[5];  // empty if the file ends before the block does
    Wire content; // to read
} FlyBlock;

// Reads the block at `at`, and moves that past it. Clear the content even if this fails.
bool fly_get_block(GBytes *file, size_t *at, FlyBlock *block, GError **error);
