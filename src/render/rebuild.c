#include "render/rebuild.h"

static bool mesh_chunk(void *context, size_t index) {
    const Rebuild *rebuild = context;
    PaddedChunk own;
    if (!rebuild->copies)
        padded_copy(&own, rebuild->world, rebuild->slots[index]);
    // Filled here first: side by side, the vectors of two threads would share a cache line.
    Vector records = {.item_size = rebuild->recipe.record_size};
    bool ok = rebuild->recipe.mesher(rebuild->copies ? &rebuild->copies[index] : &own,
                                     rebuild->recipe.occlusion, &records);
    rebuild->records[index] = records;
    return ok;
}

static void *mesh_all(void *context) {
    Rebuild *rebuild = context;
    rebuild->ok = jobs_run(rebuild->recipe.threads, rebuild->count, mesh_chunk, rebuild);
    rebuild->done = true;
    return NULL;
}

Rebuild *rebuild_start(Recipe recipe, const World *world, const uint32_t *slots, size_t count,
                       bool background) {
    g_autoptr(Rebuild) rebuild = g_new0(Rebuild, 1);
    rebuild->recipe = recipe;
    rebuild->world = world;
    rebuild->slots = memory_copy(NULL, slots, count * sizeof *slots);
    rebuild->records = memory_allocate(NULL, count * sizeof(Vector));
    if (!rebuild->slots || !rebuild->records)
        return NULL;
    rebuild->count = count;
    rebuild->copies = background ? g_try_new(PaddedChunk, count) : NULL;
    for (size_t i = 0; rebuild->copies && i < count; i++)
        padded_copy(&rebuild->copies[i], world, slots[i]);
    rebuild->on_thread = rebuild->copies && jobs_start_thread(&rebuild->thread, mesh_all, rebuild);
    if (!rebuild->on_thread)
        mesh_all(rebuild);
    return g_steal_pointer(&rebuild);
}

bool rebuild_wait(Rebuild *rebuild) {
    if (rebuild->on_thread)
        pthread_join(rebuild->thread, NULL);
    rebuild->on_thread = false;
    return rebuild->ok;
}

void rebuild_free(Rebuild *rebuild) {
    if (!rebuild)
        return;
    rebuild_wait(rebuild);
    for (size_t i = 0; i < rebuild->count; i++)
        vector_free(&rebuild->records[i]);
    g_free(rebuild->records);
    g_free(rebuild->slots);
    g_free(rebuild->copies);
    g_free(rebuild);
}
