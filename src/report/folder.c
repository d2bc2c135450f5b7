#include "report/folder.h"

#include "base/files.h"
#include "base/inputs.h"
#include "base/system.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

bool folder_lock(const char *folder, FolderLock *lock, GError **error) {
    if (folder && (g_mkdir_with_parents(folder, 0777) != 0 || g_access(folder, W_OK) != 0))
        return files_fail_to_write(folder, error);
    return !folder || system_lock_folder(folder, lock) ||
           fail(error, BAD_INPUT,
                "another run is writing to %s: wait for it to end, or choose another folder",
                folder);
}

bool folder_check_file(const char *folder, const char *name, bool replace, GError **error) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *draft = g_strconcat(path, ".part", NULL);
    if (!inputs_check_output(path, error) || !inputs_check_output(draft, error))
        return false;
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return fail(error, BAD_INPUT, "cannot write %s: it is a folder", path);
    return replace || !g_file_test(path, G_FILE_TEST_EXISTS) ||
           fail(error, BAD_INPUT,
                "%s already holds results (%s): choose another folder, or add --force", folder,
                name);
}

static void text_free(void *text) {
    g_string_free(text, true);
}

GHashTable *folder_files_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, text_free);
}

// Each file is first written as a draft, and the drafts are renamed only when all are complete.
// So a full disk leaves the earlier results unchanged.
bool folder_write(const char *folder, GHashTable *files, GError **error) {
    g_autofree void **names = g_hash_table_get_keys_as_array(files, NULL);
    size_t drafts = 0;
    for (; names[drafts]; drafts++) {
        const GString *text = g_hash_table_lookup(files, names[drafts]);
        g_autofree char *draft = g_strconcat(folder, "/", names[drafts], ".part", NULL);
        if (!folder_check_file(folder, names[drafts], true, error) ||
            !files_write(draft, text->str, text->len, error))
            break;
    }
    bool ok = names[drafts] == NULL;
    for (size_t i = 0; i < drafts; i++) {
        g_autofree char *path = g_build_filename(folder, names[i], NULL);
        g_autofree char *draft = g_strconcat(path, ".part", NULL);
        ok = ok && (g_rename(draft, path) == 0 || files_fail_to_write(path, error));
        if (!ok)
            g_remove(draft);
    }
    return ok;
}
