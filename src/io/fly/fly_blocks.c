#include "io/fly/fly_blocks.h"

#include <zlib.h>
#include <zstd.h>

// As in PNG, the line endings in these first bytes reveal a file that was transferred as text.
#define MAGIC "FLYW\r\n\032\n"

enum { MAGIC_BYTES = 8, HEAD_BYTES = 20, MAX_BLOCK_BYTES = 1 << 30, FASTEST_LEVEL = 1 };

const char fly_kind_tags[FLY_KINDS][5] = {"", "made", "save", "open", "done"};

void fly_put_header(Wire *file, FlyKind kind) {
    wire_bytes(file, MAGIC, MAGIC_BYTES);
    wire_number(file, FLY_VERSION, SIZE_MAX);
    wire_bytes(file, (void *)fly_kind_tags[kind], 4);
}

uint32_t fly_version_of(const uint8_t *data, size_t size) {
    if (size < MAGIC_BYTES || memcmp(data, MAGIC, MAGIC_BYTES) != 0)
        return 0;
    Wire wire = wire_reader(data + MAGIC_BYTES, size - MAGIC_BYTES);
    return wire_number(&wire, 0, SIZE_MAX);
}

FlyKind fly_get_header(const uint8_t *data, size_t size, GError **error) {
    uint32_t version = fly_version_of(data, size);
    for (FlyKind kind = FLY_CONVERTED; kind < FLY_KINDS; kind++)
        if (size >= FLY_HEADER_BYTES && version == FLY_VERSION &&
            memcmp(data + FLY_KIND_OFFSET, fly_kind_tags[kind], 4) == 0)
            return kind;
    if (version > FLY_VERSION)
        error_set(error, BAD_INPUT,
                  "the file is from a newer flyweight: it has format %u, and this release reads "
                  "format %d",
                  version, FLY_VERSION);
    else
        error_set(error, BAD_INPUT, "this is not a .fly file, or its start is damaged");
    return FLY_UNREADABLE;
}

static uint32_t checksum(const void *data, size_t size) {
    return (uint32_t)crc32(0, data, (uInt)size);
}

void fly_put_block(Wire *file, const char *tag, const Wire *content, GBytes *attachment) {
    g_auto(Wire) packed = wire_writer();
    Vector *bytes = &packed.bytes;
    size_t size = content->bytes.count, start = file->bytes.count;
    file->failed |= content->failed || size > MAX_BLOCK_BYTES ||
                    !vector_reserve(bytes, ZSTD_compressBound(size));
    if (file->failed)
        return;
    bytes->count =
        ZSTD_compress(bytes->items, bytes->capacity, content->bytes.items, size, FASTEST_LEVEL);
    if ((file->failed = ZSTD_isError(bytes->count)))
        return;
    if (attachment) { // Zstandard calls this a skippable frame
        wire_number(&packed, ZSTD_MAGIC_SKIPPABLE_START, SIZE_MAX);
        size_t length = wire_number(&packed, g_bytes_get_size(attachment), SIZE_MAX);
        wire_bytes(&packed, (void *)g_bytes_get_data(attachment, NULL), length);
    }
    wire_bytes(file, (void *)tag, 4);
    wire_words(
        file,
        (uint32_t[]){(uint32_t)size, (uint32_t)bytes->count, checksum(bytes->items, bytes->count)},
        3);
    if (!(file->failed |= packed.failed))
        wire_number(file, checksum((char *)file->bytes.items + start, HEAD_BYTES - 4), SIZE_MAX);
    wire_bytes(file, bytes->items, bytes->count);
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
    Wire wire = wire_reader(head + 4, HEAD_BYTES - 4);
    wire_words(&wire, &fields, 4);
    bool intact =
        fields.head_checksum == checksum(head, HEAD_BYTES - 4) && fields.size <= MAX_BLOCK_BYTES;
    if (intact && left - HEAD_BYTES < fields.packed_size)
        return true;
    intact = intact && fields.checksum == checksum(packed, fields.packed_size);
    Vector *bytes = &block->content.bytes;
    if (intact && !check_memory(vector_reserve(bytes, fields.size + 1), error))
        return false;
    if (!intact ||
        ZSTD_decompress(bytes->items, fields.size, packed, fields.packed_size) != fields.size)
        return fail(error, BAD_INPUT,
                    "the file is damaged: the block at byte %zu fails its checksum", *at);
    bytes->count = fields.size;
    Wire frames = wire_reader(packed, fields.packed_size);
    wire_slice(&frames, ZSTD_findFrameCompressedSize(packed, fields.packed_size));
    if (wire_number(&frames, 0, SIZE_MAX) == ZSTD_MAGIC_SKIPPABLE_START)
        block->attachment = wire_slice(&frames, wire_number(&frames, 0, SIZE_MAX)).bytes;
    memcpy(block->tag, head, 4);
    *at += HEAD_BYTES + fields.packed_size;
    return true;
}
