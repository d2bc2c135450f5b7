#include "bench/churn.h"

#include "base/hash.h"

// The highest cell of some column of some chunk, if it is open to the sky.
static bool pick_cell(const World *world, int draw, Cell *cell) {
    const Chunk *chunk = world_chunk(world, hash_at(1, draw, 0) % world->chunks.count);
    Cell at = {(int)(hash_at(1, draw, 1) % CHUNK_SIDE), CHUNK_SIDE - 1,
               (int)(hash_at(1, draw, 2) % CHUNK_SIDE)};
    while (at.y >= 0 && chunk_get(chunk, at) == TYPE_AIR)
        at.y--;
    *cell = cell_step(chunk->origin, at, 1);
    return at.y >= 0 && world_get(world, cell_step(*cell, facing_axes[UP].normal, 1)) == TYPE_AIR;
}

// Air, in a world of one type.
static TypeId another_type(const World *world, TypeId type) {
    for (size_t other = 1; other < types_count(&world->flyweights.types); other++)
        if (other != type && type_fills_cells(world, other))
            return (TypeId)other;
    return TYPE_AIR;
}

bool churn_begin(Churn *churn, const RenderSetup *setup, size_t count, GError **error) {
    World *world = setup->world;
    *churn = (Churn){world, setup->events, VECTOR_OF(Change, NULL), 0, false};
    if (world->chunks.count == 0) {
        churn->props = MIN(count, world->props.count);
        return true;
    }
    if (!check_memory(vector_reserve(&churn->changes, count), error))
        return false;
    Change *changes = churn->changes.items;
    for (int draw = 0; churn->changes.count < count && draw < 4000 + 50 * (int)count; draw++) {
        Cell cell;
        bool fresh = pick_cell(world, draw, &cell);
        for (size_t i = 0; fresh && i < churn->changes.count; i++)
            fresh = !cells_equal(changes[i].cell, cell);
        if (fresh)
            changes[churn->changes.count++] =
                (Change){.cell = cell, .after = another_type(world, world_get(world, cell))};
    }
    return true;
}

static bool flip(Churn *churn, GError **error) {
    churn->changed = !churn->changed;
    for (size_t i = 0; i < churn->changes.count; i++) {
        Change *change = &VECTOR_AT(&churn->changes, Change, i);
        if (!events_apply(churn->events, churn->world, change, error))
            return false;
        *change = change_inverse(*change);
    }
    Vector *props = &churn->world->props;
    for (size_t i = 0; i < churn->props; i++)
        VECTOR_AT(props, Object, i * (props->count / churn->props)).tint.g ^= 64;
    if (churn->props > 0)
        events_post(churn->events, (Event){.kind = EVENT_PROPS_MOVED});
    return true;
}

static bool play(void *context, int frame, G_GNUC_UNUSED int frames, GError **error) {
    Churn *churn = context;
    return (frame == SCRIPT_START && !churn->changed) || flip(churn, error);
}

Script churn_script(Churn *churn) {
    return (Script){play, churn};
}
