#include "render/meshing_job.h"

static bool mesh_chunk(void *context, size_t index) {
    const MeshingJob *job = context;
    PaddedChunk own;
    if (!job->copies)
        padded_copy(&own, job->world, job->slots[index]);
    // Fill a local vector first. In the array, the vectors of two threads would share a cache line.
    Vector records = {.item_size = job->options.record_size};
    bool ok = job->options.mesher(job->copies ? &job->copies[index] : &own, job->options.occlusion,
                                  &records);
    job->records[index] = records;
    return ok;
}

static void *mesh_all(void *context) {
    MeshingJob *job = context;
    job->ok = jobs_run(job->options.threads, job->count, mesh_chunk, job);
    job->done = true;
    return NULL;
}

MeshingJob *meshing_job_start(MeshingOptions options, const World *world, const uint32_t *slots,
                              size_t count, bool background) {
    g_autoptr(MeshingJob) job = g_new0(MeshingJob, 1);
    job->options = options;
    job->world = world;
    job->slots = memory_copy(NULL, slots, count * sizeof *slots);
    job->records = memory_allocate(NULL, count * sizeof(Vector));
    if (!job->slots || !job->records)
        return NULL;
    job->count = count;
    job->copies = background ? g_try_new(PaddedChunk, count) : NULL;
    for (size_t i = 0; job->copies && i < count; i++)
        padded_copy(&job->copies[i], world, slots[i]);
    job->on_thread = job->copies && jobs_start_thread(&job->thread, mesh_all, job);
    if (!job->on_thread)
        mesh_all(job);
    return g_steal_pointer(&job);
}

bool meshing_job_wait(MeshingJob *job) {
    if (job->on_thread)
        pthread_join(job->thread, NULL);
    job->on_thread = false;
    return job->ok;
}

void meshing_job_free(MeshingJob *job) {
    if (!job)
        return;
    meshing_job_wait(job);
    for (size_t i = 0; i < job->count; i++)
        vector_free(&job->records[i]);
    g_free(job->records);
    g_free(job->slots);
    g_free(job->copies);
    g_free(job);
}
