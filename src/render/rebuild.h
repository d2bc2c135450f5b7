// Meshes a set of chunks into records that no mode has seen yet: the back half of a double buffer.
// The mode goes on drawing what it has until the whole set is ready to take its place.
#pragma once

#include "base/jobs.h"
#include "mesher/padded.h"

#include <stdatomic.h>

typedef struct {
    Mesher mesher;
    size_t record_size;
    bool occlusion;
    int threads;
} Recipe;

typedef struct {
    Recipe recipe;
    const World *world;
    size_t count;
    uint32_t *slots;
    Vector *records;     // for each slot
    PaddedChunk *copies; // in the background, since the world may change meanwhile
    pthread_t thread;
    bool on_thread, ok;
    atomic_bool done;
} Rebuild;

// It is done on return, unless it runs in the `background`. NULL when memory runs out.
Rebuild *rebuild_start(Recipe recipe, const World *world, const uint32_t *slots, size_t count,
                       bool background);

// Waits until it is done. False if memory ran out.
bool rebuild_wait(Rebuild *rebuild);

void rebuild_free(Rebuild *rebuild); // accepts NULL
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rebuild, rebuild_free)
