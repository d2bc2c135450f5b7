// The table of all modes.
#pragma once

#include "render/mode.h"

// The ladder, in order. Each row names a `const Mode mode_NAME`.
#define EACH_MODE(X)                                                                               \
    X(naive) X(shared) X(instanced) X(batched) X(indirect) X(faces) X(merged) X(culled) X(lod)

#define DECLARE_MODE(name) extern const Mode mode_##name;
EACH_MODE(DECLARE_MODE)

extern const Mode *const all_modes[]; // ends with NULL

// Its index in that table.
int mode_rung(const Mode *mode);

// NULL, with an error that lists the modes, if there is none of that name.
const Mode *mode_named(const char *name, GError **error);
