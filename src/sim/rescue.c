#include "sim/rescue.h"

#include "base/clock.h"
#include "base/files.h"

#include <glib/gstdio.h>

static char *rescue_folder(void) {
    return g_build_filename(g_get_user_state_dir(), "flyweight", "unsaved", NULL);
}

static void discard(char **path) {
    if (*path)
        g_remove(*path);
    g_clear_pointer(path, g_free);
}

static bool begin(Rescue *rescue, const World *world, Events *events, const char *origin,
                  GError **error) {
    g_autofree char *folder = rescue_folder(), *stamp = clock_stamp(), *name = files_stem(origin);
    g_autofree char *stem = g_strdup_printf("%s/%s %.100s", folder, stamp, name);
    g_autofree char *path = files_unused_name(stem, ".fly");
    g_mkdir_with_parents(folder, 0700); // if this fails, so does the write
    rescue->recorder = recorder_start(world, events, origin, path, error);
    if (!rescue->recorder)
        return false;
    rescue->path = g_steal_pointer(&path);
    discard(&rescue->replaces);
    return true;
}

bool rescue_update(Rescue *rescue, const World *world, Events *events, const char *origin,
                   bool unsaved, uint32_t tick, GError **error) {
    if (rescue->recorder)
        return recorder_flush(rescue->recorder, tick, unsaved ? error : NULL) || !unsaved;
    return !unsaved || begin(rescue, world, events, origin, error);
}

void rescue_end(Rescue *rescue, bool unsaved) {
    recorder_free(rescue->recorder);
    if (!unsaved) {
        discard(&rescue->path);
        discard(&rescue->replaces);
    }
    g_free(rescue->path);
    g_free(rescue->replaces);
    *rescue = (Rescue){0};
}

static int newer_first(const void *a, const void *b) {
    return strcmp(*(char *const *)b, *(char *const *)a);
}

GPtrArray *rescue_list(void) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = rescue_folder();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (files_has_extension(name, ".fly") && !fly_is_in_use(path))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    g_ptr_array_sort(paths, newer_first);
    return paths;
}

char *rescue_discard(const char *path, GError **error) {
    g_autofree char *folder = rescue_folder(), *parent = g_path_get_dirname(folder);
    g_autofree char *bin = g_build_filename(parent, "discarded.fly", NULL);
    bool moved = fly_is_in_use(path) ? fail(error, BAD_INPUT, "Another window has those edits.")
                                     : g_rename(path, bin) == 0 || files_fail_to_write(bin, error);
    return moved ? g_steal_pointer(&bin) : NULL;
}
