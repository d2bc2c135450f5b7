#include "window/document.h"

#include "base/files.h"

#include <glib/gstdio.h>

Document *document_new(WorldSource source) {
    Document *document = g_new0(Document, 1);
    document->source = source;
    document->source.name = g_strdup(source.name);
    document->replay = recording_new();
    document->source.replay = source.replay ? &document->replay : NULL;
    document->events = events_new();
    return document;
}

bool document_load(Document *document, Progress *progress, GError **error) {
    WorldSource source = document->source;
    source.progress = progress;
    document->loaded = source_load(&source, error);
    World *world = document->loaded ? document->loaded->world : NULL;
    if (!world || (source.replay && !recording_rewind(source.replay, world, error)))
        return false;
    document->counts = count_objects(world, source.threads);
    return true;
}

static void count_edit(void *context, const Event *event) {
    Document *document = context;
    document->edits += event->kind == EVENT_CHANGED;
    document->cell_edits += event->kind == EVENT_CHANGED && event->change.kind != CHANGE_COLOUR;
}

// A world that comes from an autosave file has never been saved, wherever that file is.
static void continue_autosave(Document *document) {
    const char *path = document->source.name;
    g_autoptr(GPtrArray) unused = autosave_list();
    if (g_ptr_array_find_with_equal_func(unused, path, g_str_equal, NULL))
        document->autosave.replaces = g_strdup(path);
    g_hash_table_remove(document->loaded->files, path); // removing it must not cause a reload
    sim_set_saved(document->sim, false);
}

// Remembers the .fly file as it is now, if it still has the stamp that this document knows.
static void remember_saved_file(Document *document, uint64_t stamp) {
    document->save_stamp = stamp;
    g_clear_pointer(&document->saved_bytes, g_bytes_unref);
    g_autoptr(GBytes) bytes = files_read_output(document->save_path, INT32_MAX, NULL);
    if (files_stamp(document->save_path) == stamp)
        document->saved_bytes = g_steal_pointer(&bytes);
}

// A new stamp alone is no change: `touch`, a backup or a sync tool leaves the same bytes.
static bool saved_file_has_changed(Document *document) {
    uint64_t stamp = files_stamp(document->save_path);
    if (stamp == document->save_stamp)
        return false;
    g_autoptr(GBytes) bytes = files_read_output(document->save_path, INT32_MAX, NULL);
    if (!bytes || !document->saved_bytes || !g_bytes_equal(bytes, document->saved_bytes))
        return true;
    document->save_stamp = stamp;
    return false;
}

bool document_start(Document *document, CameraPose camera, GError **error) {
    const char *path = document->source.name, *origin = document->loaded->origin;
    document->sim =
        sim_new(document->loaded->world, document->events, camera, document->source.replay, error);
    if (!document->sim)
        return false;
    events_subscribe(document->events, count_edit, document);
    document->name = origin                  ? g_strdup(origin)
                     : files_size(path) >= 0 ? g_canonicalize_filename(path, NULL)
                                             : g_strdup(path);
    // This stamp was taken before the file was read, so a later save by another window is noticed.
    const uint64_t *stamp = g_hash_table_lookup(document->loaded->files, path);
    FlyKind kind = fly_kind_of(path);
    if (stamp && (kind == FLY_SAVED || kind == FLY_CONVERTED)) {
        document->save_path = g_strdup(path);
        remember_saved_file(document, *stamp);
    }
    if (origin)
        continue_autosave(document);
    return true;
}

void document_free(Document *document) {
    if (!document)
        return;
    autosave_end(&document->autosave, !document->sim || sim_status(document->sim).unsaved);
    recorder_free(document->recorder);
    sim_free(document->sim);
    events_free(document->events);
    loaded_world_free(document->loaded);
    recording_clear(&document->replay);
    g_free((char *)document->source.name);
    g_free(document->name);
    g_free(document->save_path);
    g_clear_pointer(&document->saved_bytes, g_bytes_unref);
    g_free(document);
}

WorldCounts document_counts(Document *document) {
    if (document->counted_at != document->cell_edits)
        document->counts = count_objects(document->loaded->world, document->source.threads);
    document->counted_at = document->cell_edits;
    return document->counts;
}

bool document_has_work(const Document *document) {
    SimStatus status = sim_status(document->sim);
    return status.unsaved || status.undos + status.redos > 0 || document->recorder;
}

bool document_autosave(Document *document, GError **error) {
    events_deliver(document->events);
    SimStatus status = sim_status(document->sim);
    return autosave_update(&document->autosave, document->loaded, document->events, document->name,
                           status.unsaved, status.tick, error);
}

bool document_update(Document *document, double now_ms, GError **error) {
    static const double RETRY_MS = 10000;
    events_deliver(document->events);
    if (now_ms >= document->autosave_retry_ms && !document_autosave(document, error)) {
        document->autosave_retry_ms = now_ms + RETRY_MS;
        g_prefix_error(error, "Your edits would not survive a crash, so save them: ");
        return false;
    }
    if (!document->recorder || now_ms < document->recorder_retry_ms ||
        recorder_flush(document->recorder, sim_status(document->sim).tick, error))
        return true;
    document->recorder_retry_ms = now_ms + RETRY_MS;
    g_prefix_error(error, "The recording is behind, and will catch up when it can: ");
    return false;
}

bool document_end_recording(Document *document, GError **error) {
    if (!document->recorder)
        return true;
    sim_advance(document->sim, 1.0 / TICKS_PER_SECOND, NULL); // gives the last camera move a tick
    events_deliver(document->events);
    g_autoptr(Recorder) recorder = g_steal_pointer(&document->recorder);
    return recorder_finish(recorder, sim_status(document->sim).tick, error);
}

// Saves under a name that no file has. Returns that path, or NULL on failure.
static char *save_as_new(const Document *document, const char *folder, GError **error) {
    g_autofree char *beside = g_path_get_dirname(document->name),
                    *name = files_stem(document->name);
    g_autofree char *stem = g_build_filename(folder ? folder : beside, name, NULL);
    g_autofree char *path = files_reserve_name(stem, ".fly");
    if (fly_save(document->loaded, path, FLY_SAVED, error))
        return g_steal_pointer(&path);
    g_remove(path);
    return NULL;
}

bool document_save(Document *document, const char *folder, GString *message, GError **error) {
    const char *own = document->save_path;
    bool changed_by_others = own && files_stamp(own) != 0 && saved_file_has_changed(document);
    g_autoptr(GError) failure = NULL;
    char *path = NULL;
    if (!own || changed_by_others)
        path = save_as_new(document, folder, &failure);
    else if (fly_save(document->loaded, own, FLY_SAVED, &failure))
        path = g_strdup(own);
    if (!path && error_status(failure) != MACHINE_LIMIT) // the folder may be read-only
        path = save_as_new(document, g_get_home_dir(), NULL);
    if (!path)
        return fail(error, BAD_INPUT, "Not saved: %s. Your edits are still here.",
                    failure->message);
    g_string_append_printf(message, "Saved %s", path);
    if (failure)
        g_string_append_printf(message, " instead: %s", failure->message);
    else if (changed_by_others)
        g_string_append_printf(message, " instead, because another program has changed %s", own);
    g_free(document->save_path);
    g_free(document->name);
    document->save_path = path;
    document->name = g_canonicalize_filename(path, NULL);
    remember_saved_file(document, files_stamp(path));
    g_hash_table_insert(document->loaded->files, g_strdup(path),
                        g_memdup2(&document->save_stamp, sizeof(uint64_t)));
    document->saved_here = true;
    document->source_changed |= document->file_changed;
    sim_set_saved(document->sim, true);
    autosave_end(&document->autosave, false);
    return true;
}

FileChange document_watch(Document *document) {
    bool changing = false;
    GHashTableIter files;
    g_hash_table_iter_init(&files, document->loaded->files);
    for (void *path, *stamp; g_hash_table_iter_next(&files, &path, &stamp);) {
        uint64_t now = files_stamp(path);
        if (now == *(uint64_t *)stamp)
            continue;
        *(uint64_t *)stamp = now;
        bool is_source = g_strcmp0(path, document->save_path) != 0;
        if (!is_source && !saved_file_has_changed(document))
            continue;
        changing = document->file_changed = true;
        document->source_changed |= is_source;
    }
    if (changing || !document->file_changed)
        return FILES_SAME;
    bool conflict =
        document_has_work(document) || (document->saved_here && document->source_changed);
    document->file_changed = document->source_changed = false;
    return conflict ? FILES_CONFLICT : FILES_RELOAD;
}

// A saved file already holds its types, and --types would hide the edits to their colours.
WorldSource document_source(const Document *document) {
    WorldSource saved = {.name = document->save_path, .threads = document->source.threads};
    return document->saved_here ? saved : document->source;
}
