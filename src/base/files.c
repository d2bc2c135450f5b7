#include "base/files.h"

#include "base/inputs.h"
#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static GBytes *read_builtin(const char *path, GError **error) {
    for (const BuiltinFile *const *file = builtin_files; *file; file++)
        if (strcmp((*file)->name, path + strlen(BUILTIN)) == 0)
            return g_bytes_new_static((*file)->data, (*file)->size);
    return fail_null(error, BAD_INPUT, "%s: no such built-in file", path);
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

GBytes *files_read_output(const char *path, size_t limit, GError **error) {
    if (g_str_has_prefix(path, BUILTIN))
        return read_builtin(path, error);
    char *data = NULL;
    gsize size = 0;
    if (!check_readable(path, limit, error) || !g_file_get_contents(path, &data, &size, error))
        return NULL;
    return g_bytes_new_take(data, size);
}

GBytes *files_read(const char *path, size_t limit, GError **error) {
    GBytes *bytes = files_read_output(path, limit, error);
    if (bytes)
        inputs_add(path);
    return bytes;
}

GBytes *files_read_text(const char *path, size_t limit, GError **error) {
    g_autoptr(GBytes) bytes = files_read(path, limit, error);
    if (!bytes || g_utf8_validate_len(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL))
        return g_steal_pointer(&bytes);
    return fail_null(error, BAD_INPUT, "%s: this is not UTF-8 text; save it as UTF-8", path);
}

int64_t files_size(const char *path) {
    GStatBuf status;
    return g_stat(path, &status) == 0 ? status.st_size : -1;
}

// Returns the path itself if that exists, or else a path that differs only in letter case.
// NOLINTNEXTLINE(misc-no-recursion): one level for each folder of the path
static char *in_any_case(const char *path) {
    g_autofree char *parent = g_path_get_dirname(path), *name = g_path_get_basename(path);
    if (g_file_test(path, G_FILE_TEST_EXISTS) || strcmp(parent, path) == 0 ||
        !g_utf8_validate(name, -1, NULL))
        return g_strdup(path);
    g_autofree char *folder = in_any_case(parent), *wanted = g_utf8_casefold(name, -1);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *entry; listing && (entry = g_dir_read_name(listing));) {
        g_autofree char *folded =
            g_utf8_validate(entry, -1, NULL) ? g_utf8_casefold(entry, -1) : NULL;
        if (g_strcmp0(folded, wanted) == 0)
            return g_build_filename(folder, entry, NULL);
    }
    return g_build_filename(folder, name, NULL);
}

char *files_beside(const char *from, const char *relative) {
    enum { LONGEST_PATH = 4096 };
    g_autofree char *name = g_strdelimit(g_strndup(relative, LONGEST_PATH), "\\", '/');
    g_autofree char *folder = g_path_get_dirname(from);
#ifdef __EMSCRIPTEN__
    // A browser gives the page only the names of the user's files, so all are in one folder.
    const char *slash = strrchr(name, '/');
    if (slash && !g_str_has_prefix(name, BUILTIN) && !g_str_has_prefix(from, BUILTIN))
        memmove(name, slash + 1, strlen(slash));
#endif
    bool whole =
        g_path_is_absolute(name) || g_str_has_prefix(name, BUILTIN) || !strcmp(folder, ".");
    g_autofree char *path = whole ? g_strdup(name) : g_build_path("/", folder, name, NULL);
    return g_str_has_prefix(path, BUILTIN) ? g_steal_pointer(&path) : in_any_case(path);
}

char *files_identity(const char *path) {
    if (g_str_has_prefix(path, BUILTIN))
        return g_strdup(path);
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    return SYSTEM_IGNORES_CASE ? g_ascii_strdown(whole, -1) : g_steal_pointer(&whole);
}

uint64_t files_stamp(const char *path) {
    SystemFile file = system_file(path);
    return file.changed_ns + file.size + file.number;
}

static char *link_target(const char *path) {
    enum { MAX_LINKS = 16 };
    char *real = g_strdup(path), *next = NULL;
    for (int i = 0; i < MAX_LINKS && (next = g_file_read_link(real, NULL)); i++) {
        g_autofree char *folder = g_path_get_dirname(real), *named = next;
        g_free(real);
        real = g_path_is_absolute(named) ? g_strdup(named) : g_build_filename(folder, named, NULL);
    }
    return real;
}

bool files_fail_to_write(const char *path, GError **error) {
    return fail(error, errno == ENOSPC ? MACHINE_LIMIT : BAD_INPUT, "cannot write %s: %s", path,
                g_strerror(errno));
}

bool files_write(const char *path, const void *data, size_t size, GError **error) {
    if (!inputs_check_output(path, error))
        return false;
    // The write ends in a rename, which would replace a device such as /dev/null.
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return fail(error, BAD_INPUT, "cannot write %s: it is a folder or a device", path);
    GStatBuf old = {0};
    bool exists = g_stat(path, &old) == 0;
    if (exists && g_access(path, W_OK) != 0)
        return files_fail_to_write(path, error);
    g_autofree char *real = link_target(path);
    g_autoptr(GError) glib_error = NULL;
    if (g_file_set_contents_full(real, data, (gssize)size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                                 exists ? (int)(old.st_mode & 0777) : 0666, &glib_error))
        return true;
    // GLib's message names a temporary file, and ends with the reason.
    const char *reason = g_strrstr(glib_error->message, ": ");
    return fail(error, glib_error->code == G_FILE_ERROR_NOSPC ? MACHINE_LIMIT : BAD_INPUT,
                "cannot write %s%s", path, reason ? reason : "");
}

bool files_has_extension(const char *path, const char *extensions) {
    const char *dot = strrchr(path, '.');
    for (const char *at = extensions; dot && (at = strchr(at, '.')); at++)
        if (strcspn(at, " ") == strlen(dot) && g_ascii_strncasecmp(dot, at, strlen(dot)) == 0)
            return true;
    return false;
}

char *files_stem(const char *name) {
    char *stem = g_path_get_basename(name), *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    return g_strdelimit(stem, ":", '-');
}

char *files_unused_name(const char *stem, const char *extension) {
    char *path = g_strconcat(stem, extension, NULL);
    for (int number = 2; g_file_test(path, G_FILE_TEST_EXISTS); number++) {
        g_free(path);
        path = g_strdup_printf("%s-%d%s", stem, number, extension);
    }
    return path;
}

char *files_reserve_name(const char *stem, const char *extension) {
    char *path = g_strconcat(stem, extension, NULL);
    int file;
    for (int number = 2; (file = g_open(path, O_CREAT | O_EXCL, 0666)) < 0 && errno == EEXIST;
         number++) {
        g_free(path);
        path = g_strdup_printf("%s-%d%s", stem, number, extension);
    }
    if (file >= 0) // any other failure also stops the write, which reports it
        close(file);
    return path;
}
