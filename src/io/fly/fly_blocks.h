// The outer structure of a .fly file: a header, and then compressed blocks with checksums.
#pragma once

#include "io/fly/fly.h"

enum { FLY_HEADER_BYTES = 16, FLY_KIND_OFFSET = 12 };

// The last four bytes of the header, for each kind of file.
extern const char fly_kind_tags[FLY_KINDS][5];

void fly_put_header(Wire *file, FlyKind kind);

// Sets the error when it returns FLY_UNREADABLE.
FlyKind fly_get_header(const uint8_t *data, size_t size, GError **error);

// Returns the version in a header, or 0 if the bytes are not the start of a .fly file.
uint32_t fly_version_of(const uint8_t *data, size_t size);

// Appends a block. `attachment` is NULL, or is extra data that older releases skip.
void fly_put_block(Wire *file, const char *tag, const Wire *content, GBytes *attachment);

typedef struct {
    char tag[5];       // empty if the file ends before the block does
    Wire content;      // ready for reading
    Vector attachment; // points into the file's bytes
} FlyBlock;

// Reads the block at offset `at`, and advances `at`. Clear the content even if this fails.
bool fly_get_block(GBytes *file, size_t *at, FlyBlock *block, GError **error);
