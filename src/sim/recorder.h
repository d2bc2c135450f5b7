// A recorder writes a world to a .fly file, and then appends the events that happen to that world.
#pragma once

#include "io/fly/fly.h"
#include "sim/events.h"

typedef struct Recorder Recorder;

// Call this function when no event is waiting. Autosave passes the world's name as `origin`, and
// then the camera is not recorded. Otherwise `origin` is NULL. Returns NULL on failure.
Recorder *recorder_start(const LoadedWorld *loaded, Events *events, const char *origin,
                         const char *path, GError **error);

// Writes new edits at once, and camera moves once a second. After a failure, the next call retries.
bool recorder_flush(Recorder *recorder, uint32_t tick, GError **error);

bool recorder_finish(Recorder *recorder, uint32_t tick, GError **error);
void recorder_free(Recorder *recorder); // `recorder` may be NULL.
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recorder, recorder_free)
