// Small worlds and files for tests. Every function asserts that it worked.
#pragma once

#include "io/source.h"

LoadedWorld *load_world(const char *name, uint32_t seed);
World *open_world(const char *name, uint32_t seed);

// A world that has the built-in types, and nothing else.
World *empty_world(void);

// Blocks, holes and scattered cells of the built-in types, across chunk borders and the origin.
World *random_world(GRand *random);

// One such block or hole.
void random_edit(World *world, GRand *random);

TypeId type_named(const World *world, const char *name);

// This test program's own folder, inside the build.
const char *scratch_folder(void);

// Writes a file there. The caller frees the path.
char *scratch_file(const char *name, const void *data, gssize size);

#define assert_failed(error, failure, words)                                                       \
    do {                                                                                           \
        g_assert_nonnull(error);                                                                   \
        g_assert_cmpint(error_status(error), ==, failure);                                         \
        if (!strstr((error)->message, words))                                                      \
            g_error("'%s' does not say '%s'", (error)->message, words);                            \
    } while (0)
