// Opens a world by name: a generator with its size, such as "terrain:128", or a file.
#pragma once

#include "base/progress.h"
#include "io/recording.h"

#define DEFAULT_WORLD "terrain:128"

#define SOURCE_HELP                                                                                \
    "Worlds:\n"                                                                                    \
    "  terrain:N             An island of N x N columns. The default is " DEFAULT_WORLD ".\n"      \
    "  tiles:N               N x N tiles under a forest of props.\n"                               \
    "  cubes:N               N loose cubes, each spinning.\n"                                      \
    "  .fly                  A saved world, or where a recording ends.\n"                          \
    "  .vox                  A MagicaVoxel scene. See --models and --count.\n"                     \
    "  .tmx .tmj .json       A Tiled map.\n"                                                       \
    "  .png .jpg             A heightmap. See --height.\n"                                         \
    "  .obj .gltf .glb       A mesh. See --count.\n"

typedef struct {
    const char *name;
    const char *types_path; // more terrain types; may be NULL
    uint32_t seed;
    int height;  // 0: the source's own default
    int count;   // above 0, a forest of this many copies of a mesh or a .vox scene
    bool models; // a .vox scene as instances of its models
    int threads;
    Progress *progress; // may be NULL
    Recording *replay;  // if set, it gets a recording's ticks; the world is as they leave it
} WorldSource;

// The caller frees the world. NULL on failure.
World *source_open(const WorldSource *source, GError **error);

// The same settings for another world, less those that do not apply to it.
WorldSource source_renamed(WorldSource source, const char *name);

typedef struct {
    int size, max; // both 0 unless it is a generated world or a forest
    bool is_side;  // of a square, rather than a count
} SourceSize;

SourceSize source_size(const WorldSource *source);

// Gives one of those another size, and returns its new name, which the caller frees.
char *source_resize(WorldSource *source, int size);
