#include "base/system.h"

#include <glib.h>
#include <math.h>

char *system_field(const char *path, const char *name) {
    g_autofree char *text = NULL, *pattern = g_strdup_printf("^%s[\\s:]*(.+)$", name);
    if (!g_file_get_contents(path, &text, NULL, NULL))
        return NULL;
    g_auto(GStrv) parts = g_regex_split_simple(pattern, text, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
    return g_strv_length(parts) > 1 ? g_strdup(parts[1]) : NULL;
}

double system_field_number(const char *path, const char *name) {
    g_autofree char *fact = system_field(path, name);
    return fact ? g_ascii_strtod(fact, NULL) : NAN;
}
