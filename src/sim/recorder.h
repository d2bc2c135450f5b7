// Listens to a world's events, and adds them to a .fly file that starts with that world.
#pragma once

#include "io/fly/fly.h"
#include "sim/events.h"

typedef struct Recorder Recorder;

// Call when no event is waiting. With an `origin`, the world's name, it is keeping edits safe and
// leaves the camera out. NULL on failure.
Recorder *recorder_start(const World *world, Events *events, const char *origin, const char *path,
                         GError **error);

// Writes any edits now, and the camera's moves every so often. What fails is kept to try again.
bool recorder_flush(Recorder *recorder, uint32_t tick, GError **error);

bool recorder_finish(Recorder *recorder, uint32_t tick, GError **error);
void recorder_free(Recorder *recorder); // accepts NULL
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recorder, recorder_free)
