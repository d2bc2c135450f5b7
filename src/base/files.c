#include "base/files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

static GBytes *read_builtin(const char *path, GError **error) {
    for (const BuiltinFile *const *file = builtin_files; *file; file++)
        if (strcmp((*file)->name, path + strlen(BUILTIN)) == 0)
            return g_bytes_new_static((*file)->data, (*file)->size);
    error_set(error, BAD_INPUT, "%s: no such built-in file", path);
    return NULL;
}

static bool check_readable(const char *path, size_t limit, GError **error) {
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return fail(error, BAD_INPUT, "%s: %s", path, g_strerror(errno));
    if (!S_ISREG(status.st_mode))
        return fail(error, BAD_INPUT, "%s: this is a folder or a device, not a file", path);
    if (status.st_size == 0)
        return fail(error, BAD_INPUT, "%s: the file is empty", path);
    if ((guint64)status.st_size > limit)
        return fail(error, BAD_INPUT, "%s: the file is over the limit of %zu MiB", path,
                    limit >> 20);
    return true;
}

GBytes *files_read(const char *path, size_t limit, GError **error) {
    if (g_str_has_prefix(path, BUILTIN))
        return read_builtin(path, error);
    char *data = NULL;
    gsize size = 0;
    if (!check_readable(path, limit, error) || !g_file_get_contents(path, &data, &size, error))
        return NULL;
    return g_bytes_new_take(data, size);
}

char *files_beside(const char *from, const char *relative) {
    if (g_path_is_absolute(relative) || g_str_has_prefix(relative, BUILTIN))
        return g_strdup(relative);
    g_autofree char *folder = g_path_get_dirname(from);
    return g_build_path("/", folder, relative, NULL);
}

bool files_write(const char *path, const void *data, size_t size, GError **error) {
    // The write ends in a rename, which would replace a device such as /dev/null.
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return fail(error, BAD_INPUT, "cannot write %s: it is a folder or a device", path);
    return g_file_set_contents(path, data, (gssize)size, error);
}

bool files_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, extension) == 0;
}
