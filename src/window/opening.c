#include "window/opening.h"

#include "base/clock.h"
#include "base/files.h"

static void *open_world(void *argument) {
    Opening *opening = argument;
    opening->world = source_open(&opening->source, &opening->error);
    if (opening->world && opening->source.replay &&
        !recording_rewind(opening->source.replay, opening->world, &opening->error))
        g_clear_pointer(&opening->world, world_free);
    if (opening->world)
        opening->counts = count_objects(opening->world, opening->source.threads);
    opening->done = true;
    return NULL;
}

Opening *opening_start(WorldSource source) {
    Opening *opening = g_new0(Opening, 1);
    opening->source = source;
    opening->source.name = g_strdup(source.name);
    if (source.replay)
        opening->source.replay = recording_boxed();
    opening->source.progress = &opening->progress;
    opening->on_thread = jobs_start_thread(&opening->thread, open_world, opening);
    if (!opening->on_thread)
        open_world(opening);
    return opening;
}

void opening_free(Opening *opening) {
    if (!opening)
        return;
    opening->progress.cancelled = true;
    if (opening->on_thread)
        pthread_join(opening->thread, NULL);
    world_free(opening->world);
    recording_free(opening->source.replay);
    g_clear_error(&opening->error);
    g_free((char *)opening->source.name);
    g_free(opening);
}

bool watch_poll(Watch *watch, World *world) {
    static const double EVERY_MS = 250;
    if (clock_ms() < watch->next_ms)
        return false;
    watch->next_ms = clock_ms() + EVERY_MS;
    bool changing = false;
    GHashTableIter files;
    g_hash_table_iter_init(&files, world->files);
    for (void *path, *stamp; g_hash_table_iter_next(&files, &path, &stamp);) {
        uint64_t now = files_stamp(path);
        changing |= now != *(uint64_t *)stamp;
        *(uint64_t *)stamp = now;
    }
    bool saved = watch->changed && !changing;
    watch->changed = changing;
    return saved;
}
