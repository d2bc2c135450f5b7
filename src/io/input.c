#include "io/input.h"

GBytes *input_read(World *world, const char *path, size_t limit, GError **error) {
    if (!g_str_has_prefix(path, BUILTIN)) {
        uint64_t stamp = files_stamp(path);
        g_hash_table_insert(world->files, g_strdup(path), g_memdup2(&stamp, sizeof stamp));
    }
    return files_read(path, limit, error);
}

void input_note(World *world, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *note = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (g_ptr_array_find_with_equal_func(world->notes, note, g_str_equal, NULL))
        g_free(note);
    else
        g_ptr_array_add(world->notes, note);
}

bool input_blame(const char *path, GError **error) {
    g_prefix_error(error, "%s: ", path);
    return false;
}
