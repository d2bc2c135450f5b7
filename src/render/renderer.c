#include "render/renderer.h"

#include "base/clock.h"
#include "base/text.h"
#include "render/mode_program.h"

// Chunks are meshed this many at a time, so a load never holds a second copy of the whole world.
enum { BATCH = 128 };

static ModeSetup setup_for(const RenderSetup *setup) {
    return (ModeSetup){.world = setup->world,
                       .counts = setup->counts,
                       .driver = setup->driver,
                       .settings = setup->settings};
}

bool renderer_fits(const Mode *mode, const RenderSetup *setup, GError **error) {
    const char *lacking = mode->lacks ? mode->lacks(setup->driver) : NULL;
    if (lacking)
        return fail(error, MACHINE_LIMIT, "%s needs %s, which this driver lacks", mode->name,
                    lacking);
    ModeSetup for_mode = setup_for(setup);
    uint64_t bytes = mode->estimate(&for_mode);
    if (mode->shares)
        bytes += 2 * flyweights_bytes(&setup->world->flyweights);
    return bytes <= setup->settings.budget ||
           fail(error, MACHINE_LIMIT, "%s would need about %s, over the memory budget of %s",
                mode->name, text_bytes(bytes).text, text_bytes(setup->settings.budget).text);
}

Recipe renderer_recipe(const Renderer *renderer) {
    return (Recipe){renderer->mode->mesher, renderer->mode->record_size,
                    renderer->setup.settings.shading == SHADING_FULL,
                    renderer->setup.settings.threads};
}

bool renderer_upload(Renderer *renderer, Rebuild *rebuild, GError **error) {
    bool ok = rebuild && rebuild_wait(rebuild) &&
              vector_resize(&renderer->record_counts, renderer->setup.world->chunks.count);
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
    return check_memory(ok, error) && driver_check(error);
}

static bool load_batch(Renderer *renderer, size_t count, GError **error) {
    uint32_t slots[BATCH];
    for (size_t i = 0, next = renderer->loaded_chunks; i < count; i++, next++)
        slots[i] = renderer->order && next < renderer->order->len
                       ? g_array_index(renderer->order, uint32_t, next)
                       : (uint32_t)next;
    double start = clock_ms(), uploading = renderer->upload_ms;
    g_autoptr(Rebuild) rebuild =
        rebuild_start(renderer_recipe(renderer), renderer->setup.world, slots, count, false);
    bool ok = renderer_upload(renderer, rebuild, error);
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
    return check_memory(ok, error) && driver_check(error);
}

bool renderer_load_some(Renderer *renderer, double ms, GError **error) {
    size_t total = renderer->setup.world->chunks.count;
    double end = clock_ms() + ms;
    bool ok = true;
    // Batches start small: one chunk can take a slow mode as long as a fast one takes for all.
    for (size_t size = 2; ok && renderer->loaded_chunks < total && (size == 2 || clock_ms() < end);
         size *= size < BATCH ? 2 : 1) {
        size_t count = MIN(size, total - renderer->loaded_chunks);
        ok = load_batch(renderer, count, error);
        progress_add(renderer->progress, count);
    }
    return ok && (renderer->loaded_chunks < total || finish_load(renderer, error));
}

Renderer *renderer_begin(const Mode *mode, const RenderSetup *setup, GError **error) {
    if (!renderer_fits(mode, setup, error))
        return NULL;
    g_autoptr(Renderer) renderer = g_new0(Renderer, 1);
    *renderer = (Renderer){.mode = mode,
                           .order = setup->order,
                           .events = setup->events,
                           .progress = setup->progress,
                           .setup = setup_for(setup),
                           .record_counts = VECTOR_OF(uint32_t, NULL),
                           .dirty_slots = g_hash_table_new(NULL, NULL),
                           .dirty_materials = g_hash_table_new(NULL, NULL),
                           .max_calls = UINT64_MAX};
    renderer->setup.surfaces = g_ptr_array_new();
    if (setup->events)
        events_subscribe(setup->events, renderer_on_event, renderer);
    renderer->setup.shared_bytes = &renderer->shared_bytes;
    renderer->setup.instance_bytes = &renderer->instance_bytes;
    if (mode->shares) {
        const Flyweights *flyweights = &setup->world->flyweights;
        renderer->setup.flyweights = &renderer->flyweights;
        renderer->shared_bytes.cpu += flyweights_bytes(flyweights);
        if (!gpu_flyweights_create(&renderer->flyweights, flyweights, &renderer->shared_bytes,
                                   error))
            return NULL;
    }
    renderer->state = mode_create(mode, &renderer->setup, error);
    return renderer->state && driver_check(error) ? g_steal_pointer(&renderer) : NULL;
}

Renderer *renderer_create(const Mode *mode, const RenderSetup *setup, GError **error) {
    progress_stage(setup->progress, mode->name, setup->world->chunks.count);
    g_autoptr(Renderer) renderer = renderer_begin(mode, setup, error);
    bool ok = renderer && renderer_load_some(renderer, INFINITY, error);
    progress_end(setup->progress);
    return ok ? g_steal_pointer(&renderer) : NULL;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer)
        return;
    if (renderer->events)
        events_unsubscribe(renderer->events, renderer);
    rebuild_free(renderer->rebuild);
    g_hash_table_unref(renderer->dirty_slots);
    g_hash_table_unref(renderer->dirty_materials);
    vector_free(&renderer->record_counts);
    mode_destroy(renderer->mode, renderer->state, &renderer->setup);
    gpu_flyweights_destroy(&renderer->flyweights);
    g_ptr_array_unref(renderer->setup.surfaces);
    g_free(renderer);
}

bool renderer_relink(Renderer *renderer, DebugView debug_view, GError **error) {
    const GPtrArray *surfaces = renderer->setup.surfaces;
    g_autofree ModeProgram *fresh = g_new(ModeProgram, surfaces->len);
    guint linked = 0;
    for (; linked < surfaces->len; linked++) {
        fresh[linked] = *(ModeProgram *)surfaces->pdata[linked];
        if (!surface_link(&fresh[linked], debug_view, error))
            break;
    }
    bool ok = linked == surfaces->len;
    for (guint i = 0; i < linked; i++) {
        surface_destroy(ok ? surfaces->pdata[i] : &fresh[i]);
        if (ok)
            *(ModeProgram *)surfaces->pdata[i] = fresh[i];
    }
    renderer->debug_view = ok ? debug_view : renderer->debug_view;
    return ok;
}

// A mode that draws props in another's way makes that one's surface first.
const char *renderer_vertex_shader(const Renderer *renderer) {
    const GPtrArray *surfaces = renderer->setup.surfaces;
    return ((const ModeProgram *)
                surfaces->pdata[renderer->setup.world->chunks.count > 0 ? surfaces->len - 1 : 0])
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
    if (renderer->debug_view != DEBUG_VIEW_NONE)
        glVertexAttribI4ui(DEBUG_VIEW_DRAW_NUMBER, (GLuint)renderer->calls_made, 0, 0, 0);
    return renderer->calls_made++ < renderer->max_calls ? DRAW_ALL : DRAW_NOTHING;
}

FrameCost renderer_draw(Renderer *renderer, const Target *target, const Camera *camera) {
    const World *world = renderer->setup.world;
    bool moved = world->spins.count > 0 && renderer->loaded;
    calls_reset();
    double start = clock_ms();
    // Props that only move need no more of the CPU's memory, so this cannot fail.
    if (moved)
        renderer->mode->update_props(renderer->state);
    renderer_clear(target,
                   renderer->debug_view == DEBUG_VIEW_NONE ? world->sky : DEBUG_VIEW_BACKDROP);
    set_state(world);
    if (renderer->debug_view == DEBUG_VIEW_OVERDRAW)
        add_up_layers();
    bool watched = renderer->debug_view != DEBUG_VIEW_NONE || renderer->max_calls < UINT64_MAX;
    renderer->calls_made = 0;
    if (watched)
        calls_filter(number_call, renderer);
    renderer->mode->draw(renderer->state, camera);
    if (watched)
        calls_filter(NULL, NULL);
    return (FrameCost){.submit_ms = clock_ms() - start, .calls = calls_reset()};
}

MemoryCounter renderer_bytes(const Renderer *renderer) {
    return (MemoryCounter){renderer->shared_bytes.cpu + renderer->instance_bytes.cpu,
                           renderer->shared_bytes.gpu + renderer->instance_bytes.gpu};
}
