#include "bench/frame_edits.h"

#include "base/hash.h"

// Picks the top cell of a random column of a random chunk. Returns false if that cell is covered.
static bool pick_cell(const World *world, int draw, Cell *cell) {
    const Chunk *chunk = world_chunk(world, hash_at(1, draw, 0) % world->chunks.count);
    Cell at = {(int)(hash_at(1, draw, 1) % CHUNK_SIDE), CHUNK_SIDE - 1,
               (int)(hash_at(1, draw, 2) % CHUNK_SIDE)};
    while (at.y >= 0 && chunk_get(chunk, at) == TYPE_AIR)
        at.y--;
    *cell = cell_step(chunk->origin, at, 1);
    return at.y >= 0 && world_get(world, cell_step(*cell, facing_axes[UP].normal, 1)) == TYPE_AIR;
}

// Returns air if the world has no other type of cell.
static TypeId another_type(const World *world, TypeId type) {
    for (size_t other = 1; other < types_count(&world->flyweights.types); other++)
        if (other != type && type_fills_cells(world, other))
            return (TypeId)other;
    return TYPE_AIR;
}

bool frame_edits_choose(FrameEdits *edits, const RenderSetup *setup, size_t count, GError **error) {
    World *world = setup->world;
    *edits = (FrameEdits){world, setup->events, VECTOR_OF(Change, NULL), 0, false};
    if (world->chunks.count == 0) {
        edits->props = MIN(count, world->props.count);
        return true;
    }
    if (!check_memory(vector_reserve(&edits->changes, count), error))
        return false;
    Change *changes = edits->changes.items;
    for (int draw = 0; edits->changes.count < count && draw < 4000 + 50 * (int)count; draw++) {
        Cell cell;
        bool fresh = pick_cell(world, draw, &cell);
        for (size_t i = 0; fresh && i < edits->changes.count; i++)
            fresh = !cells_equal(changes[i].cell, cell);
        if (fresh)
            changes[edits->changes.count++] =
                (Change){.cell = cell, .after = another_type(world, world_get(world, cell))};
    }
    return true;
}

static bool flip(FrameEdits *edits, GError **error) {
    edits->changed = !edits->changed;
    for (size_t i = 0; i < edits->changes.count; i++) {
        Change *change = &VECTOR_AT(&edits->changes, Change, i);
        if (!events_apply(edits->events, edits->world, change, error))
            return false;
        *change = change_inverse(*change);
    }
    Vector *props = &edits->world->props;
    for (size_t i = 0; i < edits->props; i++)
        VECTOR_AT(props, Object, i * (props->count / edits->props)).tint.g ^= 64;
    if (edits->props > 0)
        events_post(edits->events, (Event){.kind = EVENT_PROPS_MOVED});
    return true;
}

static bool play(void *context, int frame, G_GNUC_UNUSED int frames, GError **error) {
    FrameEdits *edits = context;
    return (frame == ANIMATION_START && !edits->changed) || flip(edits, error);
}

Animation frame_edits_animation(FrameEdits *edits) {
    return (Animation){play, edits};
}
