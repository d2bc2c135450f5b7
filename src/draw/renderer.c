#include "draw/renderer.h"

#include "base/clock.h"
#include "base/text.h"
#include "draw/surface.h"
#include "world/spin.h"

// Chunks are meshed this many at a time, so a load never holds a second copy of the whole world.
enum { BATCH = 128 };

static ModeSetup setup_for(const Stage *stage) {
    return (ModeSetup){.world = stage->world,
                       .census = stage->census,
                       .driver = stage->driver,
                       .shading = stage->shading,
                       .threads = stage->threads,
                       .batch = stage->batch,
                       .shader_folder = stage->shader_folder};
}

bool renderer_fits(const Mode *mode, const Stage *stage, GError **error) {
    const char *lacking = mode->lacks ? mode->lacks(stage->driver) : NULL;
    if (lacking)
        return fail(error, MACHINE_CANNOT, "%s needs %s, which this driver lacks", mode->name,
                    lacking);
    ModeSetup setup = setup_for(stage);
    uint64_t bytes = mode->estimate(&setup);
    if (mode->shares)
        bytes += 2 * flyweights_bytes(&stage->world->flyweights);
    return bytes <= stage->budget ||
           fail(error, MACHINE_CANNOT, "%s would need about %s, over the memory budget of %s",
                mode->name, text_bytes(bytes).text, text_bytes(stage->budget).text);
}

Recipe renderer_recipe(const Renderer *renderer) {
    return (Recipe){renderer->mode->mesher, renderer->mode->record_size,
                    renderer->stage.shading == SHADING_FULL, renderer->stage.threads};
}

bool renderer_take(Renderer *renderer, Rebuild *rebuild, GError **error) {
    bool ok = rebuild && rebuild_wait(rebuild) &&
              vector_resize(&renderer->record_counts, renderer->stage.world->chunks.count);
    double start = clock_ms();
    for (size_t i = 0; ok && i < rebuild->count; i++) {
        uint32_t *count = &VECTOR_AT(&renderer->record_counts, uint32_t, rebuild->slots[i]);
        renderer->records += rebuild->records[i].count - *count;
        *count = (uint32_t)rebuild->records[i].count;
        ok = renderer->mode->update_chunk(renderer->state, rebuild->slots[i], &rebuild->records[i]);
    }
    if (!renderer->loaded)
        renderer->upload_ms += clock_ms() - start;
    ok = ok && (!renderer->mode->settle || renderer->mode->settle(renderer->state));
    return had_memory(ok, error) && driver_check(error);
}

static bool load_batch(Renderer *renderer, size_t count, GError **error) {
    const Stage *stage = &renderer->stage;
    uint32_t slots[BATCH];
    for (size_t i = 0, next = renderer->loaded_chunks; i < count; i++, next++)
        slots[i] = stage->order && next < stage->order->len
                       ? g_array_index(stage->order, uint32_t, next)
                       : (uint32_t)next;
    double start = clock_ms(), uploading = renderer->upload_ms;
    g_autoptr(Rebuild) rebuild =
        rebuild_start(renderer_recipe(renderer), stage->world, slots, count, false);
    bool ok = renderer_take(renderer, rebuild, error);
    renderer->mesh_ms += clock_ms() - start - (renderer->upload_ms - uploading);
    renderer->loaded_chunks += count;
    return ok;
}

static bool finish_load(Renderer *renderer, GError **error) {
    double start = clock_ms();
    bool ok = renderer->mode->update_props(renderer->state);
    if (ok && renderer->mode->trim)
        renderer->mode->trim(renderer->state);
    glFinish(); // a driver may put off an upload, and it belongs in this time
    renderer->upload_ms += clock_ms() - start;
    renderer->loaded = true;
    return had_memory(ok, error) && driver_check(error);
}

bool renderer_load_some(Renderer *renderer, double ms, GError **error) {
    size_t total = renderer->stage.world->chunks.count;
    double end = clock_ms() + ms;
    bool ok = true;
    // Batches start small: one chunk can take a slow mode as long as a fast one takes for all.
    for (size_t size = 2; ok && renderer->loaded_chunks < total && (size == 2 || clock_ms() < end);
         size *= size < BATCH ? 2 : 1) {
        size_t count = MIN(size, total - renderer->loaded_chunks);
        ok = load_batch(renderer, count, error);
        progress_add(renderer->stage.progress, count);
    }
    return ok && (renderer->loaded_chunks < total || finish_load(renderer, error));
}

Renderer *renderer_begin(const Mode *mode, const Stage *stage, GError **error) {
    if (!renderer_fits(mode, stage, error))
        return NULL;
    g_autoptr(Renderer) renderer = g_new0(Renderer, 1);
    *renderer = (Renderer){.mode = mode,
                           .stage = *stage,
                           .setup = setup_for(stage),
                           .record_counts = VECTOR_OF(uint32_t, NULL),
                           .dirty_slots = g_hash_table_new(NULL, NULL),
                           .dirty_materials = g_hash_table_new(NULL, NULL),
                           .most_calls = UINT64_MAX};
    renderer->setup.surfaces = g_ptr_array_new();
    if (stage->events)
        events_subscribe(stage->events, renderer_hear, renderer);
    renderer->setup.once = &renderer->once;
    renderer->setup.each = &renderer->each;
    if (mode->shares) {
        const Flyweights *flyweights = &stage->world->flyweights;
        renderer->setup.flyweights = &renderer->flyweights;
        renderer->once.cpu += flyweights_bytes(flyweights);
        if (!gpu_flyweights_create(&renderer->flyweights, flyweights, &renderer->once, error))
            return NULL;
    }
    renderer->state = mode_create(mode, &renderer->setup, error);
    return renderer->state && driver_check(error) ? g_steal_pointer(&renderer) : NULL;
}

Renderer *renderer_create(const Mode *mode, const Stage *stage, GError **error) {
    progress_stage(stage->progress, mode->name, stage->world->chunks.count);
    g_autoptr(Renderer) renderer = renderer_begin(mode, stage, error);
    bool ok = renderer && renderer_load_some(renderer, INFINITY, error);
    progress_end(stage->progress);
    return ok ? g_steal_pointer(&renderer) : NULL;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer)
        return;
    if (renderer->stage.events)
        events_unsubscribe(renderer->stage.events, renderer);
    rebuild_free(renderer->rebuild);
    g_hash_table_unref(renderer->dirty_slots);
    g_hash_table_unref(renderer->dirty_materials);
    vector_free(&renderer->record_counts);
    mode_destroy(renderer->mode, renderer->state, &renderer->setup);
    gpu_flyweights_destroy(&renderer->flyweights);
    g_ptr_array_unref(renderer->setup.surfaces);
    g_free(renderer);
}

bool renderer_relink(Renderer *renderer, Lens lens, GError **error) {
    const GPtrArray *surfaces = renderer->setup.surfaces;
    g_autofree Surface *fresh = g_new(Surface, surfaces->len);
    guint linked = 0;
    for (; linked < surfaces->len; linked++) {
        fresh[linked] = *(Surface *)surfaces->pdata[linked];
        if (!surface_link(&fresh[linked], lens, error))
            break;
    }
    bool ok = linked == surfaces->len;
    for (guint i = 0; i < linked; i++) {
        surface_destroy(ok ? surfaces->pdata[i] : &fresh[i]);
        if (ok)
            *(Surface *)surfaces->pdata[i] = fresh[i];
    }
    renderer->lens = ok ? lens : renderer->lens;
    return ok;
}

// A mode that draws props in another's way makes that one's surface first.
const char *renderer_vertex_shader(const Renderer *renderer) {
    const GPtrArray *surfaces = renderer->setup.surfaces;
    return ((const Surface *)
                surfaces->pdata[renderer->stage.world->chunks.count > 0 ? surfaces->len - 1 : 0])
        ->vertex_shader;
}

void renderer_clear(const Target *target, Colour sky) {
    vec4s colour = colour_to_unit(sky);
    target_bind(target);
    glClearColor(colour.x, colour.y, colour.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

// A flat map is painted in order, whatever its depth. The target's alpha stays 1.
static void set_state(const World *world) {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(world->flat ? GL_ALWAYS : GL_LESS);
    (world->two_sided ? glDisable : glEnable)(GL_CULL_FACE);
    (world->flat ? glEnable : glDisable)(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

static void add_up_layers(void) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE);
}

static DrawAmount number_call(void *context) {
    Renderer *renderer = context;
    if (renderer->lens != LENS_NONE)
        glVertexAttribI4ui(LENS_DRAW_NUMBER, (GLuint)renderer->calls_made, 0, 0, 0);
    return renderer->calls_made++ < renderer->most_calls ? DRAW_ALL : DRAW_NOTHING;
}

FrameCost renderer_draw(Renderer *renderer, const Target *target, const View *view) {
    World *world = renderer->stage.world;
    bool moved = spin_props(world, view->seconds) && renderer->loaded;
    calls_take();
    double start = clock_ms();
    // Props that only move need no more of the CPU's memory, so this cannot fail.
    if (moved)
        renderer->mode->update_props(renderer->state);
    renderer_clear(target, renderer->lens == LENS_NONE ? world->sky : LENS_BACKDROP);
    set_state(world);
    if (renderer->lens == LENS_OVERDRAW)
        add_up_layers();
    bool watched = renderer->lens != LENS_NONE || renderer->most_calls < UINT64_MAX;
    renderer->calls_made = 0;
    if (watched)
        calls_filter(number_call, renderer);
    renderer->mode->draw(renderer->state, view);
    if (watched)
        calls_filter(NULL, NULL);
    return (FrameCost){.submit_ms = clock_ms() - start, .calls = calls_take()};
}

Ledger renderer_bytes(const Renderer *renderer) {
    return (Ledger){renderer->once.cpu + renderer->each.cpu,
                    renderer->once.gpu + renderer->each.gpu};
}
