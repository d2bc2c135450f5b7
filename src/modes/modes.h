// The table of all modes. Their order is called the ladder: each step changes one thing.
#pragma once

#include "base/error.h"
#include "render/mode.h"

// Each X(NAME) stands for a `const Mode mode_NAME`.
#define EACH_MODE(X)                                                                               \
    X(naive) X(shared) X(instanced) X(batched) X(indirect) X(faces) X(merged) X(culled) X(lod)

#define DECLARE_MODE(name) extern const Mode mode_##name;
EACH_MODE(DECLARE_MODE)

extern const Mode *const all_modes[]; // ends with NULL

// Returns the mode's index in all_modes.
int mode_rung(const Mode *mode);

// Returns the mode with this name. If there is none, the error lists the names.
const Mode *mode_named(const char *name, GError **error);
