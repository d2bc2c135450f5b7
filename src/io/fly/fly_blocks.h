// The frame of a .fly file: a header, and then blocks that are each compressed and checksummed.
#pragma once

#include "io/fly/fly.h"

enum { FLY_HEADER_BYTES = 16, FLY_STATE_AT = 12 };

// The header's last four bytes.
extern const char fly_kind_tags[FLY_KINDS][5];

void fly_put_header(Wire *file, FlyKind kind);

// FLY_UNREADABLE comes with an error.
FlyKind fly_get_header(const uint8_t *data, size_t size, GError **error);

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
