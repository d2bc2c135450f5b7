// Runs a mesher on a set of chunks. This is double buffering: the mode keeps drawing its old
// records until all the new records are ready.
#pragma once

#include "base/jobs.h"
#include "mesher/padded.h"

#include <stdatomic.h>

typedef struct {
    Mesher mesher;
    size_t record_size;
    bool occlusion;
    int threads;
} MeshingOptions;

typedef struct {
    MeshingOptions options;
    const World *world;
    size_t count;
    uint32_t *slots;
    Vector *records;     // for each slot
    PaddedChunk *copies; // a background job needs copies, because the world may change
    pthread_t thread;
    bool on_thread, ok;
    atomic_bool done;
} MeshingJob;

// The job is done when this returns, unless it runs in the `background`. Returns NULL when memory
// runs out.
MeshingJob *meshing_job_start(MeshingOptions options, const World *world, const uint32_t *slots,
                              size_t count, bool background);

// Waits until the job is done. Returns false if memory ran out.
bool meshing_job_wait(MeshingJob *job);

void meshing_job_free(MeshingJob *job); // accepts NULL
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MeshingJob, meshing_job_free)
