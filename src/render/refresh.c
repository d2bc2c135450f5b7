// The part of renderer.h that follows a changing world. An event only raises a dirty flag, so a
// thousand edits to one chunk cost one rebuild, and a mode that is not being drawn costs nothing.
#include "render/renderer.h"

#include "base/clock.h"

enum { MAX_IN_A_FRAME = 8 }; // chunks: all that one cell can touch

static void mark_chunk(Renderer *renderer, const Chunk *chunk) {
    if (chunk)
        g_hash_table_add(renderer->dirty_slots, GUINT_TO_POINTER(chunk->slot));
}

static void mark_cell(Renderer *renderer, const Change *change) {
    const World *world = renderer->setup.world;
    mark_chunk(renderer, world_chunk_at(world, change->cell));
    // A cell that comes or goes hides or shades its neighbours, which may be in other chunks.
    for (int corner = 0; (change->before == TYPE_AIR || change->after == TYPE_AIR) && corner < 8;
         corner++) {
        Cell step = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1};
        mark_chunk(renderer, world_chunk_at(world, cell_step(change->cell, step, 1)));
    }
}

void renderer_on_event(void *context, const Event *event) {
    Renderer *renderer = context;
    if (event->kind == EVENT_PROPS_MOVED)
        renderer->dirty_props = true;
    else if (event->kind == EVENT_CHANGED && event->change.kind == CHANGE_COLOUR)
        g_hash_table_add(renderer->dirty_materials, GUINT_TO_POINTER(event->change.material.index));
    else if (event->kind == EVENT_CHANGED)
        mark_cell(renderer, &event->change);
}

static int ascending(const void *a, const void *b) {
    return (int)*(const uint32_t *)a - (int)*(const uint32_t *)b;
}

static bool start_rebuild(Renderer *renderer, bool may_defer) {
    size_t count = 0;
    g_autofree uint32_t *slots = g_new(uint32_t, g_hash_table_size(renderer->dirty_slots));
    GHashTableIter each;
    g_hash_table_iter_init(&each, renderer->dirty_slots);
    for (void *slot; g_hash_table_iter_next(&each, &slot, NULL);)
        slots[count++] = GPOINTER_TO_UINT(slot);
    g_hash_table_remove_all(renderer->dirty_slots);
    qsort(slots, count, sizeof *slots, ascending);
    Recipe recipe = renderer_recipe(renderer);
    if (count <= MAX_IN_A_FRAME) // starting a thread would take longer
        recipe.threads = 1;
    renderer->rebuild = rebuild_start(recipe, renderer->setup.world, slots, count,
                                      may_defer && count > MAX_IN_A_FRAME);
    return renderer->rebuild != NULL;
}

static bool swap_in(Renderer *renderer, bool may_defer, UpdateCost *update, GError **error) {
    if (!renderer->rebuild || (may_defer && !renderer->rebuild->done))
        return true;
    g_autoptr(Rebuild) rebuild = g_steal_pointer(&renderer->rebuild);
    if (!renderer_upload(renderer, rebuild, error))
        return false;
    update->chunks += rebuild->count;
    for (size_t i = 0; i < rebuild->count; i++)
        update->objects += rebuild->records[i].count;
    return true;
}

static void refresh_materials(Renderer *renderer, UpdateCost *update) {
    GHashTableIter each;
    g_hash_table_iter_init(&each, renderer->dirty_materials);
    for (void *key; g_hash_table_iter_next(&each, &key, NULL);) {
        MaterialId id = {(uint16_t)GPOINTER_TO_UINT(key)};
        if (renderer->mode->shares)
            gpu_flyweights_recolour(&renderer->flyweights, &renderer->setup.world->flyweights, id);
        if (renderer->mode->update_material)
            renderer->mode->update_material(renderer->state, id, update);
        update->materials++;
    }
    g_hash_table_remove_all(renderer->dirty_materials);
}

bool renderer_refresh(Renderer *renderer, bool may_defer, UpdateCost *update, GError **error) {
    *update = (UpdateCost){0};
    double start = clock_ms();
    calls_reset();
    refresh_materials(renderer, update);
    bool ok = swap_in(renderer, may_defer, update, error);
    if (ok && !renderer->rebuild && g_hash_table_size(renderer->dirty_slots) > 0)
        ok = check_memory(start_rebuild(renderer, may_defer), error) &&
             swap_in(renderer, may_defer, update, error);
    if (ok && renderer->dirty_props && renderer->loaded)
        ok = check_memory(renderer->mode->update_props(renderer->state), error);
    renderer->dirty_props = false;
    update->upload_bytes = calls_reset().upload_bytes;
    update->ms = clock_ms() - start;
    return ok;
}
