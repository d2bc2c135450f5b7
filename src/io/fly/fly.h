// .fly, the one format for saved worlds and recordings: a whole world, and then what happened to
// it. docs/fly.md describes it. fly_blocks.c has its frame, and fly_records.c what is in it.
#pragma once

#include "base/progress.h"
#include "io/fly/wire.h"
#include "io/recording.h"

enum { FLY_VERSION = 1 };

typedef enum {
    FLY_UNREADABLE, // missing, another kind of file, or from a newer version
    FLY_CONVERTED,  // it can be made again from what it came from
    FLY_SAVED,
    FLY_GROWING, // a recording that is not finished
    FLY_RECORDED,
    FLY_KINDS
} FlyKind;

FlyKind fly_kind_of(const char *path);

// Fills an empty world, as it is at the last tick. Errors do not name the file.
bool fly_load(World *world, GBytes *bytes, Recording *recording, Progress *progress,
              GError **error);

// Replaces the file whole, or leaves it as it was. One from a newer version is left alone.
bool fly_save(const World *world, const char *path, FlyKind kind, GError **error);

// A file that grows tick by tick. However the program ends, it opens as far as it got.
typedef struct {
    char *path;
    int file;
    int64_t size; // of its whole blocks
} FlyStream;

// `origin` is the name of the world that it came from, or "". Clear the stream even if this fails.
bool fly_stream_start(FlyStream *stream, const World *world, const char *origin, const char *path,
                      GError **error);

// After a failure the file is as it was, and the same ticks may be tried again.
bool fly_stream_append(FlyStream *stream, Recording *ticks, GError **error);

bool fly_stream_finish(FlyStream *stream, GError **error);
void fly_stream_clear(FlyStream *stream);

// Whether a running program has it open as a stream.
bool fly_is_in_use(const char *path);
