// The .fly format stores a whole world and, for a recording, the changes that followed.
// docs/fly.md describes the format. fly_blocks.c frames the blocks, and fly_records.c fills them.
#pragma once

#include "base/progress.h"
#include "io/loaded_world.h"
#include "io/recording.h"
#include "io/wire.h"

enum { FLY_VERSION = 1 };

typedef enum {
    FLY_UNREADABLE, // the file is missing, is another kind of file, or is from a newer version
    FLY_CONVERTED,  // written by the convert command
    FLY_SAVED,      // saved from the window
    FLY_GROWING,    // a recording that is not finished
    FLY_RECORDED,
    FLY_KINDS
} FlyKind;

FlyKind fly_kind_of(const char *path);

// Fills an empty world with its state at the last tick. Errors do not name the file.
bool fly_load(LoadedWorld *loaded, GBytes *bytes, Recording *recording, Progress *progress,
              GError **error);

// Returns the bytes of a file. Unless `signature` is NULL, the file ends with that text.
Wire fly_encode(const LoadedWorld *loaded, FlyKind kind, const char *signature);

// Both functions replace the whole file or leave it unchanged. They refuse to replace a file from
// a newer version, or a file that is being recorded to.
bool fly_write(const char *path, const Wire *file, GError **error);
bool fly_save(const LoadedWorld *loaded, const char *path, FlyKind kind, GError **error);

// A file that grows tick by tick. Even after a crash, it opens with the ticks that were written.
typedef struct {
    char *path;
    int file;
    int64_t size; // of the blocks that were written completely
} FlyStream;

// `origin` names the world that is being edited, or is "". Clear the stream even if this fails.
bool fly_stream_start(FlyStream *stream, const LoadedWorld *loaded, const char *origin,
                      const char *path, GError **error);

// After a failure the file is unchanged, and the same ticks may be tried again.
bool fly_stream_append(FlyStream *stream, Recording *ticks, GError **error);

bool fly_stream_finish(FlyStream *stream, GError **error);
void fly_stream_clear(FlyStream *stream);

// Whether a running program has the file open as a stream.
bool fly_is_in_use(const char *path);
