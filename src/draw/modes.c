#include "draw/mode.h"

#include <string.h>

#define POINT_TO_MODE(name) &mode_##name,

const Mode *const all_modes[] = {EACH_MODE(POINT_TO_MODE) NULL};

static_assert(G_N_ELEMENTS(all_modes) <= MODES_MAX + 1, "each mode needs a digit");

const char *const shading_names[SHADINGS] = {[SHADING_FULL] = "full", [SHADING_PLAIN] = "plain"};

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

void *mode_create(const Mode *mode, const ModeSetup *setup, GError **error) {
    void *state = memory_take(setup->once, mode->size);
    if (had_memory(state, error) && mode->create(state, setup, error))
        return state;
    mode_destroy(mode, state, setup);
    return NULL;
}

void mode_destroy(const Mode *mode, void *state, const ModeSetup *setup) {
    if (state)
        mode->destroy(state);
    memory_give(setup->once, state, mode->size);
}
