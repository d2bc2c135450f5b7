#include "draw/renderer.h"

#include "base/clock.h"
#include "base/jobs.h"
#include "base/progress.h"
#include "base/text.h"
#include "draw/surface.h"
#include "world/spin.h"

// Chunks are meshed this many at a time, so a load never holds a second copy of the whole world.
enum { BATCH = 128 };

typedef struct {
    const Renderer *renderer;
    size_t first;
    Vector records[BATCH];
} Batch;

static ModeSetup setup_for(const Stage *stage) {
    return (ModeSetup){.world = stage->world,
                       .census = stage->census,
                       .driver = stage->driver,
                       .shading = stage->shading,
                       .shader_folder = stage->shader_folder};
}

bool renderer_fits(const Mode *mode, const Stage *stage, GError **error) {
    ModeSetup setup = setup_for(stage);
    uint64_t bytes = mode->estimate(&setup);
    if (mode->shares)
        bytes += 2 * flyweights_bytes(&stage->world->flyweights);
    return bytes <= stage->budget ||
           fail(error, MACHINE_CANNOT, "%s would need about %s, over the memory budget of %s",
                mode->name, text_bytes(bytes).text, text_bytes(stage->budget).text);
}

static bool mesh_chunk(void *context, size_t index) {
    Batch *batch = context;
    const Renderer *renderer = batch->renderer;
    PaddedChunk chunk;
    padded_copy(&chunk, renderer->stage.world, batch->first + index);
    // The mesher gets a copy: side by side, the vectors of two threads would share a cache line.
    Vector records = batch->records[index];
    records.count = 0;
    bool ok = renderer->mode->mesher(&chunk, renderer->stage.shading == SHADING_FULL, &records);
    batch->records[index] = records;
    return ok;
}

static bool update_batch(Renderer *renderer, Batch *batch, size_t count, GError **error) {
    double start = clock_ms();
    bool ok = jobs_run(renderer->stage.threads, count, mesh_chunk, batch);
    double meshed = clock_ms();
    for (size_t i = 0; ok && i < count; i++)
        ok = renderer->mode->update_chunk(renderer->state, batch->first + i, &batch->records[i]);
    renderer->mesh_ms += meshed - start;
    renderer->upload_ms += clock_ms() - meshed;
    return had_memory(ok, error) && driver_check(error);
}

bool renderer_update_chunks(Renderer *renderer, size_t first, size_t count, GError **error) {
    Batch batch = {.renderer = renderer};
    for (size_t i = 0; i < BATCH; i++)
        batch.records[i] = (Vector){.item_size = renderer->mode->record_size};
    Progress progress = progress_start(renderer->mode->name);
    bool ok = true;
    for (size_t done = 0; ok && done < count; done += BATCH) {
        progress_report(&progress, (double)done / (double)count);
        batch.first = first + done;
        ok = update_batch(renderer, &batch, MIN(BATCH, count - done), error);
    }
    progress_end(&progress);
    for (size_t i = 0; i < BATCH; i++)
        vector_free(&batch.records[i]);
    return ok;
}

static bool load(Renderer *renderer, GError **error) {
    const Mode *mode = renderer->mode;
    const World *world = renderer->stage.world;
    renderer->setup.once = &renderer->once;
    renderer->setup.each = &renderer->each;
    if (mode->shares) {
        renderer->setup.flyweights = &renderer->flyweights;
        renderer->once.cpu += flyweights_bytes(&world->flyweights);
        if (!gpu_flyweights_create(&renderer->flyweights, &world->flyweights, &renderer->once,
                                   error))
            return false;
    }
    renderer->state = mode_create(mode, &renderer->setup, error);
    if (!renderer->state || !renderer_update_chunks(renderer, 0, world->chunks.count, error))
        return false;
    double start = clock_ms();
    bool ok = mode->update_props(renderer->state);
    if (ok && mode->trim)
        mode->trim(renderer->state);
    glFinish(); // a driver may put off an upload, and it belongs in this time
    renderer->upload_ms += clock_ms() - start;
    return had_memory(ok, error) && driver_check(error);
}

Renderer *renderer_create(const Mode *mode, const Stage *stage, GError **error) {
    if (!renderer_fits(mode, stage, error))
        return NULL;
    g_autoptr(Renderer) renderer = g_new0(Renderer, 1);
    *renderer = (Renderer){.mode = mode, .stage = *stage, .setup = setup_for(stage)};
    return load(renderer, error) ? g_steal_pointer(&renderer) : NULL;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer)
        return;
    mode_destroy(renderer->mode, renderer->state, &renderer->setup);
    gpu_flyweights_destroy(&renderer->flyweights);
    g_free(renderer);
}

void renderer_clear(const Target *target) {
    target_bind(target);
    glClearColor(SKY.x, SKY.y, SKY.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

FrameCost renderer_draw(Renderer *renderer, const Target *target, const View *view) {
    bool moved = spin_props(renderer->stage.world, view->seconds);
    calls_take();
    double start = clock_ms();
    // Props that only move need no more of the CPU's memory, so this cannot fail.
    if (moved)
        renderer->mode->update_props(renderer->state);
    renderer_clear(target);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    renderer->mode->draw(renderer->state, view);
    return (FrameCost){.submit_ms = clock_ms() - start, .calls = calls_take()};
}

Ledger renderer_bytes(const Renderer *renderer) {
    return (Ledger){renderer->once.cpu + renderer->each.cpu,
                    renderer->once.gpu + renderer->each.gpu};
}
