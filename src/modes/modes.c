#include "modes/modes.h"

#include <string.h>

#define POINT_TO_MODE(name) &mode_##name,

const Mode *const all_modes[] = {EACH_MODE(POINT_TO_MODE) NULL};

static_assert(G_N_ELEMENTS(all_modes) <= MODES_MAX + 1, "each mode needs a digit");

int mode_rung(const Mode *mode) {
    int rung = 0;
    while (all_modes[rung] != mode)
        rung++;
    return rung;
}

const Mode *mode_named(const char *name, GError **error) {
    g_autoptr(GString) known = g_string_new(NULL);
    for (const Mode *const *mode = all_modes; *mode; mode++) {
        if (strcmp((*mode)->name, name) == 0)
            return *mode;
        g_string_append_printf(known, "%s%s", known->len ? ", " : "", (*mode)->name);
    }
    error_set(error, BAD_INPUT, "unknown mode '%s' (the modes are %s)", name, known->str);
    return NULL;
}
