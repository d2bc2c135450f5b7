// Opens a world by name: a generator with its size, such as "terrain:128", or a file.
#pragma once

#include "world/world.h"

#define DEFAULT_WORLD "terrain:128"

#define SOURCE_HELP                                                                                \
    "Worlds:\n"                                                                                    \
    "  terrain:N   An island of N x N columns. The default is " DEFAULT_WORLD ".\n"                \
    "  cubes:N     N loose cubes, each spinning.\n"                                                \
    "  FILE.vox    A MagicaVoxel model or scene.\n"

typedef struct {
    const char *name;
    const char *types_path; // more terrain types; may be NULL
    uint32_t seed;
    int height; // 0: the source's own default
    int threads;
} WorldSource;

// The caller frees the world. NULL on failure.
World *source_open(const WorldSource *source, GError **error);

// The name of the generated world one step larger or smaller, which the caller frees. NULL for a
// file, and at the generator's limits.
char *source_resized(const char *name, bool larger);
