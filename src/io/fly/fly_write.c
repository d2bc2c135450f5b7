// The half of fly.h that writes.
#include "io/fly/fly.h"

#include "base/files.h"
#include "base/jobs.h"
#include "io/fly/fly_blocks.h"
#include "io/fly/fly_records.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#ifdef G_OS_UNIX
#include <sys/file.h>
#define O_BINARY 0
#endif

typedef struct {
    const World *world;
    const FlySection *section;
    size_t first, end;
    Wire block;
} Piece;

static bool pack_piece(void *pieces, size_t index) {
    Piece *piece = (Piece *)pieces + index;
    g_auto(Wire) content = wire_writer();
    for (size_t i = piece->first; i < piece->end; i++)
        piece->section->wire(&content, (World *)piece->world, i, NULL);
    fly_put_block(&piece->block, piece->section->tag, &content);
    return !piece->block.failed;
}

static void put_world(Wire *file, const World *world) {
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(Piece));
    for (const FlySection *section = fly_sections; *section->tag; section++)
        for (size_t i = section->first, count = section->count(world); i < count;
             i += section->per_block) {
            Piece piece = {world, section, i, MIN(count, i + section->per_block), wire_writer()};
            g_array_append_val(pieces, piece);
        }
    file->failed |= !jobs_run(0, pieces->len, pack_piece, pieces->data);
    for (guint i = 0; i < pieces->len; i++) {
        Wire *block = &g_array_index(pieces, Piece, i).block;
        wire_bytes(file, block->bytes.items, block->bytes.count);
        wire_clear(block);
    }
}

static size_t peek(const char *path, uint8_t header[FLY_HEADER_BYTES]) {
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_fopen(path, "rb") : NULL;
    size_t size = file ? fread(header, 1, FLY_HEADER_BYTES, file) : 0;
    if (file)
        fclose(file);
    return size;
}

static bool replace(const char *path, const Wire *file, GError **error) {
    uint8_t header[FLY_HEADER_BYTES];
    if (fly_is_newer(header, peek(path, header)))
        return fail(error, BAD_INPUT, "%s is from a newer flyweight, and is left alone", path);
    if (fly_is_in_use(path))
        return fail(error, BAD_INPUT, "%s is being recorded to", path);
    if (file->failed)
        return fail(error, MACHINE_LIMIT,
                    "cannot write %s: memory ran out, or the world is too vast", path);
    return files_write(path, file->bytes.items, file->bytes.count, error);
}

bool fly_save(const World *world, const char *path, FlyKind kind, GError **error) {
    g_auto(Wire) file = wire_writer();
    fly_put_header(&file, kind);
    put_world(&file, world);
    fly_put_block(&file, "END ", &(Wire){0});
    return replace(path, &file, error);
}

FlyKind fly_kind_of(const char *path) {
    uint8_t header[FLY_HEADER_BYTES];
    return fly_get_header(header, peek(path, header), NULL);
}

// The lock goes with the process, however that ends.
static bool lock(G_GNUC_UNUSED int file) {
#ifdef G_OS_UNIX
    return flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
#else
    return true;
#endif
}

bool fly_is_in_use(const char *path) {
    int file =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_open(path, O_RDONLY | O_BINARY, 0) : -1;
    bool in_use = file >= 0 && !lock(file);
    if (file >= 0)
        close(file);
    return in_use;
}

bool fly_stream_start(FlyStream *stream, const World *world, const char *origin, const char *path,
                      GError **error) {
    *stream = (FlyStream){g_strdup(path), -1, 0};
    g_auto(Wire) file = wire_writer(), from = wire_writer();
    fly_put_header(&file, FLY_GROWING);
    put_world(&file, world);
    g_free(wire_text(&from, origin));
    if (*origin)
        fly_put_block(&file, "FROM", &from);
    if (!replace(path, &file, error))
        return false;
    stream->size = (int64_t)file.bytes.count;
    stream->file = g_open(path, O_WRONLY | O_BINARY, 0);
    return (stream->file >= 0 && lock(stream->file)) || files_fail_to_write(stream->path, error);
}

static bool write_at(const FlyStream *stream, int64_t at, const char *bytes, size_t size) {
    bool ok = lseek(stream->file, at, SEEK_SET) == at;
    for (ssize_t written = 0; ok && size > 0; bytes += written, size -= written) {
        written = write(stream->file, bytes, size);
        ok = written > 0;
        written = MAX(written, 0);
    }
    return ok;
}

// What an earlier failure left is cut off first.
static bool append_block(FlyStream *stream, const char *tag, const Wire *content, GError **error) {
    g_auto(Wire) block = wire_writer();
    fly_put_block(&block, tag, content);
    if (!check_memory(!block.failed, error))
        return false;
    if (ftruncate(stream->file, stream->size) != 0 ||
        !write_at(stream, stream->size, block.bytes.items, block.bytes.count))
        return files_fail_to_write(stream->path, error);
    stream->size += (int64_t)block.bytes.count;
    return true;
}

bool fly_stream_append(FlyStream *stream, Recording *ticks, GError **error) {
    g_auto(Wire) content = wire_writer();
    return fly_wire_ticks(&content, ticks, error) && append_block(stream, "TICK", &content, error);
}

bool fly_stream_finish(FlyStream *stream, GError **error) {
    return append_block(stream, "END ", &(Wire){0}, error) &&
           ((g_fsync(stream->file) == 0 &&
             write_at(stream, FLY_STATE_AT, fly_kind_tags[FLY_RECORDED], 4)) ||
            files_fail_to_write(stream->path, error));
}

void fly_stream_clear(FlyStream *stream) {
    if (stream->path && stream->file >= 0)
        close(stream->file);
    g_clear_pointer(&stream->path, g_free);
}
