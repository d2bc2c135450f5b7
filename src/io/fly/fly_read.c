// Reads .fly files.
#include "io/fly/fly.h"

#include "io/fly/fly_blocks.h"
#include "io/fly/fly_records.h"
#include "io/input.h"

typedef struct {
    LoadedWorld *loaded;
    Recording *recording;
    const FlySection *section; // of the block that was read last
    size_t index;              // of the next record in that section
    bool world_complete;       // ticks may follow once this is true
    bool ended;
    FlyKind kind;
} Reader;

static bool read_records(Reader *reader, FlyBlock *block, GError **error) {
    Wire *wire = &block->content;
    const FlySection *section = reader->section;
    while (*section->tag && strcmp(section->tag, block->tag) != 0)
        section++;
    if (!wire_require(wire, *section->tag))
        return true;
    reader->index = section == reader->section ? reader->index : section->first;
    reader->section = section;
    reader->world_complete = !*section[1].tag;
    if (reader->world_complete && block->attachment.count > 0)
        reader->loaded->vox_palette = g_bytes_new(block->attachment.items, block->attachment.count);
    bool ok = true;
    do
        ok = section->wire(wire, reader->loaded, reader->index++, error);
    while (ok && !wire->failed && wire->at < wire->bytes.count);
    return ok;
}

static bool read_block(Reader *reader, FlyBlock *block, GError **error) {
    Wire *wire = &block->content;
    bool ok = true;
    if (!reader->world_complete) {
        ok = read_records(reader, block, error);
    } else if (strcmp(block->tag, "TICK") == 0) {
        ok = fly_wire_ticks(wire, reader->recording, error);
    } else if (strcmp(block->tag, "FROM") == 0 && !reader->loaded->origin) {
        reader->loaded->origin = wire_text(wire, NULL);
    } else {
        reader->ended = wire_require(wire, strcmp(block->tag, "END ") == 0);
    }
    return ok && (wire_require(wire, wire->at == wire->bytes.count) ||
                  fail(error, BAD_INPUT, "the file is damaged: a block holds invalid data"));
}

// Leaves `at` unchanged if there is no more to read.
static bool read_next(Reader *reader, GBytes *bytes, size_t *at, GError **error) {
    FlyBlock block;
    g_autoptr(GError) block_error = NULL;
    bool ok = fly_get_block(bytes, at, &block, &block_error);
    // A power cut can leave random bytes in place of the last ticks.
    bool torn_end = !ok && reader->kind == FLY_GROWING && reader->world_complete &&
                    error_status(block_error) == BAD_INPUT;
    if (torn_end)
        input_note(reader->loaded,
                   "the end of the file is damaged, so the last changes may be missing");
    else if (!ok)
        g_propagate_error(error, g_steal_pointer(&block_error));
    ok = torn_end || (ok && (!*block.tag || read_block(reader, &block, error)));
    wire_clear(&block.content);
    return ok;
}

bool fly_load(LoadedWorld *loaded, GBytes *bytes, Recording *recording, Progress *progress,
              GError **error) {
    size_t size = g_bytes_get_size(bytes), at = FLY_HEADER_BYTES;
    FlyKind kind = fly_get_header(g_bytes_get_data(bytes, NULL), size, error);
    if (kind == FLY_UNREADABLE)
        return false;
    Reader reader = {loaded, recording, fly_sections, fly_sections->first, false, false, kind};
    progress_stage(progress, "Reading", size);
    for (bool more = true; more && !reader.ended;) {
        size_t start = at;
        bool ok = read_next(&reader, bytes, &at, error);
        more = at > start;
        if (!ok || !check_memory(progress_add(progress, at - start), error))
            return false;
    }
    if (reader.ended && at < size)
        return fail(error, BAD_INPUT, "the file is damaged: there are bytes after its last block");
    if (!reader.ended && !(reader.world_complete && kind == FLY_GROWING))
        return fail(error, BAD_INPUT, "the file is cut off");
    if (!reader.ended && !loaded->origin)
        input_note(loaded,
                   "the recording was never finished, so it plays only the part that was written");
    for (size_t i = 0; i < recording->changes.count; i++)
        if (!change_apply(loaded->world, &VECTOR_AT(&recording->changes, Change, i), error))
            return false;
    return true;
}
