// The part of renderer.h that gives the world to the mode: all of it at first, and later the edits.
#include "render/renderer.h"

#include "base/clock.h"

// Loading meshes at most this many chunks at a time, so it never holds a second copy of the world.
enum { MAX_CHUNKS_PER_JOB = 128 };

// One cell touches at most this many chunks. Meshing them takes less time than starting a thread.
enum { SMALL_EDIT_CHUNKS = 8 };

static MeshingJob *start_job(const Renderer *renderer, const uint32_t *slots, size_t count,
                             int threads, bool background) {
    MeshingOptions options = {renderer->mode->mesher, renderer->mode->record_size,
                              renderer->setup.settings.shading == SHADING_FULL, threads};
    return meshing_job_start(options, renderer->setup.world, slots, count, background);
}

// Gives all the records of a job to the mode. A job that is NULL means that memory ran out.
static bool upload_job(Renderer *renderer, MeshingJob *job, GError **error) {
    const Mode *mode = renderer->mode;
    bool ok = job && meshing_job_wait(job) &&
              vector_resize(&renderer->record_counts, renderer->setup.world->chunks.count);
    double start = clock_ms();
    for (size_t i = 0; ok && i < job->count; i++) {
        uint32_t *count = &VECTOR_AT(&renderer->record_counts, uint32_t, job->slots[i]);
        renderer->records += job->records[i].count - *count;
        *count = (uint32_t)job->records[i].count;
        ok = mode->update_chunk(renderer->state, job->slots[i], &job->records[i]);
    }
    if (!renderer->loaded)
        renderer->upload_ms += clock_ms() - start;
    ok = ok && (!mode->finish_updates || mode->finish_updates(renderer->state));
    return check_memory(ok, error) && driver_check(error);
}

bool renderer_upload_props(Renderer *renderer) {
    const Vector *props = &renderer->setup.world->props;
    return renderer->mode->update_props ? renderer->mode->update_props(renderer->state, props)
                                        : prop_renderer_upload(&renderer->props, props);
}

static bool load_chunks(Renderer *renderer, size_t count, GError **error) {
    const GArray *order = renderer->order;
    uint32_t slots[MAX_CHUNKS_PER_JOB];
    for (size_t i = 0, next = renderer->loaded_chunks; i < count; i++, next++)
        slots[i] =
            order && next < order->len ? g_array_index(order, uint32_t, next) : (uint32_t)next;
    double start = clock_ms(), upload_ms_before = renderer->upload_ms;
    g_autoptr(MeshingJob) job =
        start_job(renderer, slots, count, renderer->setup.settings.threads, false);
    bool ok = upload_job(renderer, job, error);
    renderer->mesh_ms += clock_ms() - start - (renderer->upload_ms - upload_ms_before);
    renderer->loaded_chunks += count;
    progress_add(renderer->progress, count);
    return ok;
}

static bool finish_loading(Renderer *renderer, bool may_wait, GError **error) {
    double start = clock_ms();
    bool ok = renderer_upload_props(renderer);
    if (ok && renderer->mode->trim)
        renderer->mode->trim(renderer->state);
    if (may_wait)
        glFinish(); // a driver may delay an upload, and that time belongs to loading
    renderer->upload_ms += clock_ms() - start;
    renderer->loaded = true;
    return check_memory(ok, error) && driver_check(error);
}

bool renderer_load_some(Renderer *renderer, double ms, GError **error) {
    size_t total = renderer->setup.world->chunks.count;
    double end = clock_ms() + ms;
    bool ok = true;
    // The first jobs are small, because `naive` can spend all of `ms` on a few chunks.
    for (size_t size = 2; ok && renderer->loaded_chunks < total && (size == 2 || clock_ms() < end);
         size = MIN(2 * size, MAX_CHUNKS_PER_JOB))
        ok = load_chunks(renderer, MIN(size, total - renderer->loaded_chunks), error);
    return ok && (renderer->loaded_chunks < total || finish_loading(renderer, isinf(ms), error));
}

Renderer *renderer_create(const Mode *mode, const RenderSetup *setup, GError **error) {
    progress_stage(setup->progress, mode->name, setup->world->chunks.count);
    g_autoptr(Renderer) renderer = renderer_begin(mode, setup, error);
    bool ok = renderer && renderer_load_some(renderer, INFINITY, error);
    progress_end(setup->progress);
    return ok ? g_steal_pointer(&renderer) : NULL;
}

static void refresh_materials(Renderer *renderer, UpdateCost *cost) {
    g_autoptr(GArray) ids = dirty_flags_collect(renderer->dirty.materials);
    for (; cost->materials < ids->len; cost->materials++) {
        MaterialId id = {(uint16_t)g_array_index(ids, uint32_t, cost->materials)};
        if (renderer->mode->shares)
            gpu_flyweights_recolour(&renderer->flyweights, &renderer->setup.world->flyweights, id);
        if (renderer->mode->update_material)
            renderer->mode->update_material(renderer->state, id, cost);
    }
}

static bool start_job_for_edits(Renderer *renderer, bool may_defer) {
    g_autoptr(GArray) slots = dirty_flags_collect(renderer->dirty.slots);
    bool large = slots->len > SMALL_EDIT_CHUNKS;
    renderer->job = start_job(renderer, (const uint32_t *)slots->data, slots->len,
                              large ? renderer->setup.settings.threads : 1, large && may_defer);
    return renderer->job != NULL;
}

static bool upload_job_if_done(Renderer *renderer, bool may_defer, UpdateCost *cost,
                               GError **error) {
    if (!renderer->job || (may_defer && !renderer->job->done))
        return true;
    g_autoptr(MeshingJob) job = g_steal_pointer(&renderer->job);
    if (!upload_job(renderer, job, error))
        return false;
    cost->chunks += job->count;
    for (size_t i = 0; i < job->count; i++)
        cost->objects += job->records[i].count;
    return true;
}

bool renderer_refresh(Renderer *renderer, bool may_defer, UpdateCost *cost, GError **error) {
    *cost = (UpdateCost){0};
    double start = clock_ms();
    calls_reset();
    if (g_hash_table_size(renderer->dirty.materials) > 0)
        refresh_materials(renderer, cost);
    bool ok = upload_job_if_done(renderer, may_defer, cost, error);
    if (ok && !renderer->job && g_hash_table_size(renderer->dirty.slots) > 0)
        ok = check_memory(start_job_for_edits(renderer, may_defer), error) &&
             upload_job_if_done(renderer, may_defer, cost, error);
    if (ok && renderer->dirty.props && renderer->loaded)
        ok = check_memory(renderer_upload_props(renderer), error);
    renderer->dirty.props = false;
    cost->upload_bytes = calls_reset().upload_bytes;
    cost->ms = clock_ms() - start;
    return ok;
}
