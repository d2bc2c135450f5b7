#include "render/dirty_flags.h"

static void mark_chunk_at(DirtyFlags *dirty, Cell cell) {
    const Chunk *chunk = world_chunk_at(dirty->world, cell);
    if (chunk)
        g_hash_table_add(dirty->slots, GUINT_TO_POINTER(chunk->slot));
}

static void mark_cell(DirtyFlags *dirty, const Change *change) {
    mark_chunk_at(dirty, change->cell);
    // Adding or removing a cell changes the faces and shadows of its neighbours, in other chunks
    // too.
    for (int corner = 0; (change->before == TYPE_AIR || change->after == TYPE_AIR) && corner < 8;
         corner++) {
        Cell step = {corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, corner & 4 ? 1 : -1};
        mark_chunk_at(dirty, cell_step(change->cell, step, 1));
    }
}

void dirty_flags_on_event(void *context, const Event *event) {
    DirtyFlags *dirty = context;
    if (event->kind == EVENT_PROPS_MOVED)
        dirty->props = true;
    else if (event->kind == EVENT_CHANGED && event->change.kind == CHANGE_COLOUR)
        g_hash_table_add(dirty->materials, GUINT_TO_POINTER(event->change.material.index));
    else if (event->kind == EVENT_CHANGED)
        mark_cell(dirty, &event->change);
}

static int ascending(const void *a, const void *b) {
    return (int)*(const uint32_t *)a - (int)*(const uint32_t *)b;
}

GArray *dirty_flags_collect(GHashTable *set) {
    GArray *numbers = g_array_new(false, false, sizeof(uint32_t));
    GHashTableIter each;
    g_hash_table_iter_init(&each, set);
    for (void *key; g_hash_table_iter_next(&each, &key, NULL);)
        g_array_append_vals(numbers, &(uint32_t){GPOINTER_TO_UINT(key)}, 1);
    g_hash_table_remove_all(set);
    if (numbers->len > 1)
        qsort(numbers->data, numbers->len, sizeof(uint32_t), ascending);
    return numbers;
}
