// Opens a world on a thread of its own, so that the window stays alive meanwhile.
#pragma once

#include "base/jobs.h"
#include "io/source.h"
#include "mesher/objects.h"

typedef struct {
    WorldSource source; // its name is owned, as is its journal if it was asked for one
    Progress progress;
    pthread_t thread;
    bool on_thread;
    atomic_bool done;
    // Once it is done:
    World *world; // NULL on failure; the caller may take it
    WorldCounts counts;
    GError *error;
} Opening;

Opening *opening_start(WorldSource source);

// Cancels it if need be, and waits. Accepts NULL.
void opening_free(Opening *opening);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Opening, opening_free)

// Notices when a file that a world was read from is saved again.
typedef struct {
    double next_ms;
    bool changed;
} Watch;

// True once for each save, when the files have stopped changing. It updates the world's stamps.
bool watch_poll(Watch *watch, World *world);
