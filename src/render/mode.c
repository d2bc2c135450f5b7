#include "render/mode.h"

void *mode_create(const Mode *mode, const ModeSetup *setup, GError **error) {
    void *state = memory_allocate(setup->shared_bytes, mode->size);
    if (check_memory(state, error) && mode->create(state, setup, error))
        return state;
    mode_destroy(mode, state, setup);
    return NULL;
}

void mode_destroy(const Mode *mode, void *state, const ModeSetup *setup) {
    if (state)
        mode->destroy(state);
    memory_free(setup->shared_bytes, state, mode->size);
}
