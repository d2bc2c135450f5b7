// Opens a world by name: a generator with its size, such as "terrain:128", or a file.
#pragma once

#include "base/progress.h"
#include "io/loaded_world.h"
#include "io/recording.h"

#define DEFAULT_WORLD "terrain:128"

// Each kind of world is one bit, so that an option can name the kinds that it applies to.
typedef enum {
    WORLD_TERRAIN = 1,
    WORLD_TILES = 2,
    WORLD_CUBES = 4,
    WORLD_FLY = 8,
    WORLD_MAP = 16,
    WORLD_HEIGHTMAP = 32,
    WORLD_MESH = 64, // one copy of a mesh file, or of a .vox file with a `count` of 1
    WORLD_VOX = 128,
    WORLD_COPIES = 256, // several copies of a mesh file or a .vox file
    WORLDS_GENERATED = WORLD_TERRAIN | WORLD_TILES | WORLD_CUBES,
    WORLDS_WITH_SEED = WORLDS_GENERATED | WORLD_HEIGHTMAP | WORLD_COPIES,
    WORLDS_WITH_HEIGHT = WORLD_TERRAIN | WORLD_HEIGHTMAP,
    WORLDS_WITH_COUNT = WORLD_MESH | WORLD_VOX | WORLD_COPIES,
} WorldKind;

typedef struct {
    const char *name;
    const char *types_path; // a file of more terrain types; may be NULL
    uint32_t seed;
    int height;  // 0 means the default for this kind of world
    int count;   // if above 0, the world is this many copies of a mesh or of a .vox scene
    bool models; // load a .vox scene as instances of its models
    int threads;
    Progress *progress; // may be NULL
    Recording *replay;  // if set, it receives the file's ticks; the world is at the last tick
} WorldSource;

// Both functions return NULL on failure, and the caller frees the result. The second function
// keeps only the world.
LoadedWorld *source_load(const WorldSource *source, GError **error);
World *source_open(const WorldSource *source, GError **error);

// Returns 0 if the name is not that of any kind of world.
WorldKind source_kind(const WorldSource *source);

// Returns a list of these kinds in words, for messages. The caller frees it.
char *source_describe_kinds(unsigned kinds);

// Returns the same settings for another world, without a `count` or `models` that it cannot use.
WorldSource source_renamed(WorldSource source, const char *name);

// A generated world and a world of copies have a size that can change. For others, it is 0.
typedef struct {
    int size, max;
    bool is_side; // the size is the side of a square, and not a count
} SourceSize;

SourceSize source_size(const WorldSource *source);

// Changes the size of such a world, and returns the world's new name. The caller frees the name.
char *source_resize(WorldSource *source, int size);
