#include "io/input.h"

GBytes *input_read(LoadedWorld *loaded, const char *path, size_t limit, GError **error) {
    if (!g_str_has_prefix(path, BUILTIN)) {
        uint64_t stamp = files_stamp(path);
        g_hash_table_insert(loaded->files, g_strdup(path), g_memdup2(&stamp, sizeof stamp));
    }
#ifdef __EMSCRIPTEN__
    if (!g_str_has_prefix(path, BUILTIN) && files_size(path) < 0)
        return fail_null(error, BAD_INPUT,
                         "%s is missing. A page can read only the files that you give it, so open "
                         "a world together with all the files that it names",
                         path);
#endif
    return files_read(path, limit, error);
}

char *input_find(LoadedWorld *loaded, const char *from, const char *name) {
    enum { LONGEST_PATH = 4096 };
    char *path = files_beside(from, name);
    if (g_str_has_prefix(path, BUILTIN) || files_size(path) >= 0 || strlen(name) > LONGEST_PATH)
        return path;
    for (const char *rest = name; (rest = strpbrk(rest, "/\\"));) {
        rest += strspn(rest, "/\\");
        g_autofree char *nearby = files_beside(from, rest);
        if (g_file_test(nearby, G_FILE_TEST_IS_REGULAR)) {
            input_note(loaded, "%s was not found, so %s is used", name, nearby);
            g_free(path);
            return g_steal_pointer(&nearby);
        }
    }
    return path;
}

void input_note(LoadedWorld *loaded, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *note = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (g_ptr_array_find_with_equal_func(loaded->notes, note, g_str_equal, NULL))
        g_free(note);
    else
        g_ptr_array_add(loaded->notes, note);
}

void input_left_out(LoadedWorld *loaded, bool present, const char *feature) {
    for (guint i = 0; present && i < loaded->notes->len; i++) {
        char *note = loaded->notes->pdata[i];
        if (!g_str_has_prefix(note, "left out "))
            continue;
        if (!strstr(note, feature)) {
            loaded->notes->pdata[i] = g_strconcat(note, ", ", feature, NULL);
            g_free(note);
        }
        return;
    }
    if (present)
        input_note(loaded, "left out %s", feature);
}
