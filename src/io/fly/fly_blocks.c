#include "io/fly/fly_blocks.h"

#include <zlib.h>
#include <zstd.h>

// As in PNG's, the line endings show a file that was sent as text.
#define MAGIC "FLYW\r\n\032\n"

enum { MAGIC_BYTES = 8, HEAD_BYTES = 20, MAX_BLOCK_BYTES = 1 << 30, FAST = 1 };

static Wire reader_of(const void *data, size_t size) {
    return (Wire){.reading = true, .bytes = {.items = (void *)data, .count = size}};
}

const char fly_kind_tags[FLY_KINDS][5] = {"", "made", "save", "open", "done"};

void fly_put_header(Wire *file, FlyKind kind) {
    wire_bytes(file, MAGIC, MAGIC_BYTES);
    wire_number(file, FLY_VERSION, SIZE_MAX);
    wire_bytes(file, (void *)fly_kind_tags[kind], 4);
}

// 0 if it is not a .fly file.
static uint32_t version_of(const uint8_t *data, size_t size) {
    if (size < MAGIC_BYTES || memcmp(data, MAGIC, MAGIC_BYTES) != 0)
        return 0;
    Wire wire = reader_of(data + MAGIC_BYTES, size - MAGIC_BYTES);
    return wire_number(&wire, 0, SIZE_MAX);
}

bool fly_is_newer(const uint8_t *data, size_t size) {
    return version_of(data, size) > FLY_VERSION;
}

FlyKind fly_get_header(const uint8_t *data, size_t size, GError **error) {
    uint32_t version = version_of(data, size);
    for (FlyKind kind = FLY_CONVERTED; kind < FLY_KINDS; kind++)
        if (size >= FLY_HEADER_BYTES && version == FLY_VERSION &&
            memcmp(data + FLY_STATE_AT, fly_kind_tags[kind], 4) == 0)
            return kind;
    if (version > FLY_VERSION)
        error_set(error, BAD_INPUT,
                  "it is from a newer flyweight: format %u, and this one reads %d", version,
                  FLY_VERSION);
    else
        error_set(error, BAD_INPUT, "this is not a .fly file, or its start is damaged");
    return FLY_UNREADABLE;
}

static uint32_t checksum(const void *data, size_t size) {
    return (uint32_t)crc32(0, data, (uInt)size);
}

void fly_put_block(Wire *file, const char *tag, const Wire *content) {
    size_t room = ZSTD_compressBound(content->bytes.count), start = file->bytes.count;
    g_autofree void *packed = g_try_malloc(room);
    size_t size =
        packed ? ZSTD_compress(packed, room, content->bytes.items, content->bytes.count, FAST) : 0;
    file->failed |=
        content->failed || !packed || ZSTD_isError(size) || content->bytes.count > MAX_BLOCK_BYTES;
    if (file->failed)
        return;
    wire_bytes(file, (void *)tag, 4);
    wire_words(file,
               (uint32_t[]){(uint32_t)content->bytes.count, (uint32_t)size, checksum(packed, size)},
               3);
    if (!file->failed)
        wire_number(file, checksum((char *)file->bytes.items + start, HEAD_BYTES - 4), SIZE_MAX);
    wire_bytes(file, packed, size);
}

bool fly_get_block(GBytes *file, size_t *at, FlyBlock *block, GError **error) {
    const uint8_t *head = (const uint8_t *)g_bytes_get_data(file, NULL) + *at,
                  *packed = head + HEAD_BYTES;
    size_t left = g_bytes_get_size(file) - *at;
    *block = (FlyBlock){.content = {.reading = true, .bytes = VECTOR_OF(uint8_t, NULL)}};
    if (left < HEAD_BYTES)
        return true;
    struct {
        uint32_t size, packed_size, checksum, head_checksum;
    } fields;
    Wire wire = reader_of(head + 4, HEAD_BYTES - 4);
    wire_words(&wire, &fields, 4);
    bool sound =
        fields.head_checksum == checksum(head, HEAD_BYTES - 4) && fields.size <= MAX_BLOCK_BYTES;
    if (sound && left - HEAD_BYTES < fields.packed_size)
        return true;
    sound = sound && fields.checksum == checksum(packed, fields.packed_size);
    Vector *bytes = &block->content.bytes;
    if (sound && !check_memory(vector_reserve(bytes, fields.size + 1), error))
        return false;
    if (!sound ||
        ZSTD_decompress(bytes->items, fields.size, packed, fields.packed_size) != fields.size)
        return fail(error, BAD_INPUT,
                    "the file is damaged: the block at byte %zu fails its checksum", *at);
    bytes->count = fields.size;
    memcpy(block->tag, head, 4);
    *at += HEAD_BYTES + fields.packed_size;
    return true;
}
