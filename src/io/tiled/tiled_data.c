#include "io/tiled/tiled_data.h"

#include <zlib.h>
#include <zstd.h>

static bool check_count(size_t found, size_t count, GError **error) {
    if (found > count)
        return fail(error, BAD_INPUT, "the data holds more than its %zu tiles", count);
    return found == count ||
           fail(error, BAD_INPUT, "the data holds %zu of its %zu tiles", found, count);
}

static bool from_list(const cJSON *list, uint32_t *gids, size_t count, GError **error) {
    size_t found = 0;
    for (const cJSON *item = list->child; item && found <= count; item = item->next, found++) {
        double gid = cJSON_GetNumberValue(item);
        if (!(gid >= 0 && gid <= UINT32_MAX))
            return fail(error, BAD_INPUT, "tile %zu is not a tile id", found + 1);
        if (found < count)
            gids[found] = (uint32_t)gid;
    }
    return check_count(found, count, error);
}

static bool from_csv(const char *text, uint32_t *gids, size_t count, GError **error) {
    for (size_t found = 0;; found++) {
        while (*text == ',' || g_ascii_isspace(*text))
            text++;
        if (!*text || found == count)
            return check_count(found + (*text != 0), count, error);
        char *end = NULL;
        guint64 gid = g_ascii_strtoull(text, &end, 10);
        if (end == text || gid > UINT32_MAX)
            return fail(error, BAD_INPUT, "tile %zu is not a tile id", found + 1);
        gids[found] = (uint32_t)gid;
        text = end;
    }
}

// Decompresses zlib or gzip data. Returns false unless the result has exactly `size` bytes.
static bool inflate_exactly(guchar *packed, size_t packed_size, void *out, size_t size) {
    enum { EITHER_HEADER = 32 };
    z_stream stream = {.avail_in = (uInt)packed_size, .next_out = out, .avail_out = (uInt)size};
    stream.next_in = packed;
    bool ok = inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) == Z_OK &&
              inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return ok;
}

static bool from_base64(const char *text, const char *compression, uint32_t *gids, size_t count,
                        GError **error) {
    size_t length = strlen(text), size = count * sizeof *gids;
    g_autofree guchar *packed = g_try_malloc(length / 4 * 3 + 3);
    if (!check_memory(packed, error))
        return false;
    size_t packed_size = g_base64_decode_step(text, length, packed, &(gint){0}, &(guint){0});
    bool whole = true;
    if (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0)
        whole = inflate_exactly(packed, packed_size, gids, size);
    else if (strcmp(compression, "zstd") == 0)
        whole = ZSTD_decompress(gids, size, packed, packed_size) == size;
    else if (*compression)
        return fail(error, BAD_INPUT, "unknown compression '%s'", compression);
    else if (check_count(packed_size / sizeof *gids, count, error))
        memcpy(gids, packed, size);
    else
        return false;
    for (size_t i = 0; whole && i < count; i++)
        gids[i] = GUINT32_FROM_LE(gids[i]);
    return whole || fail(error, BAD_INPUT, "the %s data is damaged, or does not hold its %zu tiles",
                         compression, count);
}

bool tiled_data_decode(const cJSON *layer, const cJSON *data, uint32_t *gids, size_t count,
                       GError **error) {
    const char *encoding = json_text(layer, "encoding", "csv");
    if (cJSON_IsArray(data))
        return from_list(data, gids, count, error);
    if (!cJSON_IsString(data))
        return fail(error, BAD_INPUT, "the layer has no data");
    if (strcmp(encoding, "csv") == 0)
        return from_csv(data->valuestring, gids, count, error);
    if (strcmp(encoding, "base64") == 0)
        return from_base64(data->valuestring, json_text(layer, "compression", ""), gids, count,
                           error);
    return fail(error, BAD_INPUT, "unknown encoding '%s'", encoding);
}
