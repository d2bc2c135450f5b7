#include "report/folder.h"

#include "base/files.h"
#include "report/page.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

static bool holds(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

bool folder_prepare(const RunInfo *run, const char *const *names, GError **error) {
    if (g_mkdir_with_parents(run->folder, 0777) != 0 || g_access(run->folder, W_OK) != 0)
        return fail(error, errno == ENOSPC ? MACHINE_CANNOT : BAD_INPUT, "cannot write to %s: %s",
                    run->folder, g_strerror(errno));
    bool taken = !run->replace && holds(run->folder, PAGE_FILE) && !page_can_grow(run);
    for (; *names; names++)
        taken |= !run->replace && holds(run->folder, *names);
    return !taken ||
           fail(error, BAD_INPUT, "%s already holds results: name another folder, or add --force",
                run->folder);
}

static void text_free(void *text) {
    g_string_free(text, true);
}

GHashTable *folder_files_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, text_free);
}

// All are written under other names first, so a full disk leaves earlier results whole.
bool folder_write(const char *folder, GHashTable *files, GError **error) {
    g_autofree void **names = g_hash_table_get_keys_as_array(files, NULL);
    bool ok = true;
    for (int renaming = 0; renaming <= 1; renaming++)
        for (void **name = names; *name; name++) {
            const GString *text = g_hash_table_lookup(files, *name);
            g_autofree char *path = g_build_filename(folder, *name, NULL);
            g_autofree char *draft = g_strconcat(path, ".part", NULL);
            if (!renaming && ok && g_file_test(path, G_FILE_TEST_IS_DIR))
                ok = fail(error, BAD_INPUT, "cannot write %s: it is a folder", path);
            if (!renaming)
                ok = ok && files_write(draft, text->str, text->len, error);
            else if (!ok)
                g_remove(draft);
            else if (g_rename(draft, path) != 0)
                ok = fail(error, BAD_INPUT, "cannot write %s: %s", path, g_strerror(errno));
        }
    return ok;
}
