// The half of fly.h that reads.
#include "io/fly/fly.h"

#include "io/fly/fly_blocks.h"
#include "io/fly/fly_records.h"
#include "io/input.h"

typedef struct {
    World *world;
    Recording *recording;
    const FlySection *section; // the latest
    size_t index;              // of its next record
    bool whole;                // the world is, and ticks may follow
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
    reader->whole = !*section[1].tag;
    bool ok = true;
    do
        ok = section->wire(wire, reader->world, reader->index++, error);
    while (ok && !wire->failed && wire->at < wire->bytes.count);
    return ok;
}

static bool read_block(Reader *reader, FlyBlock *block, GError **error) {
    Wire *wire = &block->content;
    bool ok = true;
    if (!reader->whole) {
        ok = read_records(reader, block, error);
    } else if (strcmp(block->tag, "TICK") == 0) {
        ok = fly_wire_ticks(wire, reader->recording, error);
    } else if (strcmp(block->tag, "FROM") == 0 && !reader->world->origin) {
        reader->world->origin = wire_text(wire, NULL);
    } else {
        reader->ended = wire_require(wire, strcmp(block->tag, "END ") == 0);
    }
    return ok && (wire_require(wire, wire->at == wire->bytes.count) ||
                  fail(error, BAD_INPUT, "the file is damaged: a block makes no sense"));
}

// It does not move on if there is no more to read.
static bool read_next(Reader *reader, GBytes *bytes, size_t *at, GError **error) {
    FlyBlock block;
    g_autoptr(GError) trouble = NULL;
    bool ok = fly_get_block(bytes, at, &block, &trouble);
    // A power cut can leave rubbish where the last ticks were to go.
    bool torn =
        !ok && reader->kind == FLY_GROWING && reader->whole && error_status(trouble) == BAD_INPUT;
    if (torn)
        input_note(reader->world, "its end is damaged, so the last changes may be missing");
    else if (!ok)
        g_propagate_error(error, g_steal_pointer(&trouble));
    ok = torn || (ok && (!*block.tag || read_block(reader, &block, error)));
    wire_clear(&block.content);
    return ok;
}

bool fly_load(World *world, GBytes *bytes, Recording *recording, Progress *progress,
              GError **error) {
    size_t size = g_bytes_get_size(bytes), at = FLY_HEADER_BYTES;
    FlyKind kind = fly_get_header(g_bytes_get_data(bytes, NULL), size, error);
    if (kind == FLY_UNREADABLE)
        return false;
    Reader reader = {world, recording, fly_sections, fly_sections->first, false, false, kind};
    progress_stage(progress, "Reading", size);
    for (bool more = true; more && !reader.ended;) {
        size_t start = at;
        bool ok = read_next(&reader, bytes, &at, error);
        more = at > start;
        if (!ok || !check_memory(progress_add(progress, at - start), error))
            return false;
    }
    if (reader.ended && at < size)
        return fail(error, BAD_INPUT, "the file is damaged: there is more after its end");
    if (!reader.ended && !(reader.whole && kind == FLY_GROWING))
        return fail(error, BAD_INPUT, "the file is cut off");
    if (!reader.ended && !world->origin)
        input_note(world, "the recording was never finished, and plays as far as it got");
    for (size_t i = 0; i < recording->changes.count; i++)
        if (!change_apply(world, &VECTOR_AT(&recording->changes, Change, i), error))
            return false;
    return true;
}
