#include "report/folder.h"

#include "base/files.h"
#include "report/page.h"

#include <glib/gstdio.h>
#include <unistd.h>

static bool holds(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

bool folder_prepare(const RunInfo *run, const char *const *names, GError **error) {
    if (g_mkdir_with_parents(run->folder, 0777) != 0 || g_access(run->folder, W_OK) != 0)
        return files_fail_to_write(run->folder, error);
    bool taken = false;
    for (; *names; names++)
        taken |= holds(run->folder, *names);
    return run->replace || !(taken || (holds(run->folder, PAGE_FILE) && !page_can_grow(run))) ||
           fail(error, BAD_INPUT, "%s already holds results%s: name another folder, or add --force",
                run->folder,
                taken ? ""
                      : " of another world, setting or machine, whose report this would replace");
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
                ok = files_fail_to_write(path, error);
        }
    return ok;
}
