#include "sim/autosave.h"

#include "base/clock.h"
#include "base/files.h"

#include <glib/gstdio.h>

static char *autosave_folder(void) {
    return g_build_filename(g_get_user_state_dir(), "flyweight", "unsaved", NULL);
}

static void remove_file(char **path) {
    if (*path)
        g_remove(*path);
    g_clear_pointer(path, g_free);
}

static bool begin(Autosave *autosave, const LoadedWorld *loaded, Events *events, const char *origin,
                  GError **error) {
    g_autofree char *folder = autosave_folder(), *stamp = clock_stamp(), *name = files_stem(origin);
    g_autofree char *stem = g_strdup_printf("%s/%s %.100s", folder, stamp, name);
    g_mkdir_with_parents(folder, 0700); // if this fails, the write below reports it
    autosave->path = files_reserve_name(stem, ".fly");
    autosave->recorder = recorder_start(loaded, events, origin, autosave->path, error);
    remove_file(autosave->recorder ? &autosave->replaces : &autosave->path);
    return autosave->recorder != NULL;
}

bool autosave_update(Autosave *autosave, const LoadedWorld *loaded, Events *events,
                     const char *origin, bool unsaved, uint32_t tick, GError **error) {
    if (autosave->recorder)
        return recorder_flush(autosave->recorder, tick, unsaved ? error : NULL) || !unsaved;
    return !unsaved || begin(autosave, loaded, events, origin, error);
}

void autosave_end(Autosave *autosave, bool unsaved) {
    recorder_free(autosave->recorder);
    if (!unsaved) {
        remove_file(&autosave->path);
        remove_file(&autosave->replaces);
    }
    g_free(autosave->path);
    g_free(autosave->replaces);
    *autosave = (Autosave){0};
}

static int newer_first(const void *a, const void *b) {
    return strcmp(*(char *const *)b, *(char *const *)a);
}

GPtrArray *autosave_list(void) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = autosave_folder();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (files_has_extension(name, ".fly") && files_size(path) > 0 && !fly_is_in_use(path))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    g_ptr_array_sort(paths, newer_first);
    return paths;
}

char *autosave_discard(const char *path, GError **error) {
    g_autofree char *folder = autosave_folder(), *parent = g_path_get_dirname(folder);
    g_autofree char *bin = g_build_filename(parent, "discarded.fly", NULL);
    bool moved = fly_is_in_use(path) ? fail(error, BAD_INPUT, "Another window has those edits.")
                                     : g_rename(path, bin) == 0 || files_fail_to_write(bin, error);
    return moved ? g_steal_pointer(&bin) : NULL;
}
