// Writes .fly files.
#include "io/fly/fly.h"

#include "base/files.h"
#include "base/inputs.h"
#include "base/jobs.h"
#include "base/system.h"
#include "io/fly/fly_blocks.h"
#include "io/fly/fly_records.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

#ifndef O_BINARY
#define O_BINARY 0
#endif

// The records for one block. Blocks are compressed in parallel.
typedef struct {
    const LoadedWorld *loaded;
    const FlySection *section;
    size_t first, end;
    Wire block;
} BlockJob;

static bool pack_block(void *jobs, size_t index) {
    BlockJob *job = (BlockJob *)jobs + index;
    g_auto(Wire) content = wire_writer();
    for (size_t i = job->first; i < job->end; i++)
        job->section->wire(&content, (LoadedWorld *)job->loaded, i, NULL);
    bool is_last = !*job->section[1].tag;
    fly_put_block(&job->block, job->section->tag, &content,
                  is_last ? job->loaded->vox_palette : NULL);
    return !job->block.failed;
}

static void put_world(Wire *file, const LoadedWorld *loaded) {
    g_autoptr(GArray) jobs = g_array_new(false, false, sizeof(BlockJob));
    for (const FlySection *section = fly_sections; *section->tag; section++)
        for (size_t i = section->first, count = section->count(loaded->world); i < count;
             i += section->per_block) {
            BlockJob job = {loaded, section, i, MIN(count, i + section->per_block), wire_writer()};
            g_array_append_val(jobs, job);
        }
    file->failed |= !jobs_run(0, jobs->len, pack_block, jobs->data);
    for (guint i = 0; i < jobs->len; i++) {
        Wire *block = &g_array_index(jobs, BlockJob, i).block;
        wire_bytes(file, block->bytes.items, block->bytes.count);
        wire_clear(block);
    }
}

static size_t read_header(const char *path, uint8_t header[FLY_HEADER_BYTES]) {
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_fopen(path, "rb") : NULL;
    size_t size = file ? fread(header, 1, FLY_HEADER_BYTES, file) : 0;
    if (file)
        fclose(file);
    return size;
}

bool fly_write(const char *path, const Wire *file, GError **error) {
    uint8_t header[FLY_HEADER_BYTES];
    if (fly_version_of(header, read_header(path, header)) > FLY_VERSION)
        return fail(error, BAD_INPUT, "%s is from a newer flyweight, and is left alone", path);
    if (fly_is_in_use(path))
        return fail(error, BAD_INPUT, "%s is being recorded to", path);
    if (file->failed)
        return fail(error, MACHINE_LIMIT,
                    "cannot write %s: memory ran out, or the world is too large", path);
    return files_write(path, file->bytes.items, file->bytes.count, error);
}

Wire fly_encode(const LoadedWorld *loaded, FlyKind kind, const char *signature) {
    Wire file = wire_writer();
    g_autoptr(GBytes) attachment = signature ? g_bytes_new(signature, strlen(signature)) : NULL;
    fly_put_header(&file, kind);
    put_world(&file, loaded);
    fly_put_block(&file, "END ", &(Wire){0}, attachment);
    return file;
}

bool fly_save(const LoadedWorld *loaded, const char *path, FlyKind kind, GError **error) {
    if (kind == FLY_SAVED) // Ctrl+S replaces the file that the window opened, on purpose
        inputs_remove(path);
    g_auto(Wire) file = fly_encode(loaded, kind, NULL);
    return fly_write(path, &file, error);
}

FlyKind fly_kind_of(const char *path) {
    uint8_t header[FLY_HEADER_BYTES];
    return fly_get_header(header, read_header(path, header), NULL);
}

bool fly_is_in_use(const char *path) {
    int file =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_open(path, O_RDONLY | O_BINARY, 0) : -1;
    bool in_use = file >= 0 && !system_lock_file(file);
    if (file >= 0)
        close(file);
    return in_use;
}

bool fly_stream_start(FlyStream *stream, const LoadedWorld *loaded, const char *origin,
                      const char *path, GError **error) {
    *stream = (FlyStream){g_strdup(path), -1, 0};
    g_auto(Wire) file = wire_writer(), from = wire_writer();
    fly_put_header(&file, FLY_GROWING);
    put_world(&file, loaded);
    g_free(wire_text(&from, origin));
    if (*origin)
        fly_put_block(&file, "FROM", &from, NULL);
    if (!fly_write(path, &file, error))
        return false;
    stream->size = (int64_t)file.bytes.count;
    stream->file = g_open(path, O_WRONLY | O_BINARY, 0);
    return (stream->file >= 0 && system_lock_file(stream->file)) ||
           files_fail_to_write(stream->path, error);
}

static bool write_at(const FlyStream *stream, int64_t at, const char *bytes, size_t size) {
    bool ok = lseek(stream->file, at, SEEK_SET) == at;
    for (ssize_t written = 0; ok && size > 0; bytes += written, size -= written) {
        written = write(stream->file, bytes, (unsigned)MIN(size, INT_MAX));
        ok = written > 0;
        written = MAX(written, 0);
    }
    return ok;
}

// First removes any part of a block that an earlier failure left in the file.
static bool append_block(FlyStream *stream, const char *tag, const Wire *content, GError **error) {
    g_auto(Wire) block = wire_writer();
    fly_put_block(&block, tag, content, NULL);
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
             write_at(stream, FLY_KIND_OFFSET, fly_kind_tags[FLY_RECORDED], 4)) ||
            files_fail_to_write(stream->path, error));
}

void fly_stream_clear(FlyStream *stream) {
    if (stream->path && stream->file >= 0)
        close(stream->file);
    g_clear_pointer(&stream->path, g_free);
}
