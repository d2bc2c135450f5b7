// A mode, loaded with a world and ready to draw. It does what all modes need done alike: holds them
// to the memory budget, runs their meshers, and counts and times their frames.
#pragma once

#include "base/progress.h"
#include "gfx/calls.h"
#include "gfx/target.h"
#include "render/mode.h"
#include "render/rebuild.h"
#include "sim/events.h"

// What all the renderers of one world have in common. What it points to must outlive them.
typedef struct {
    World *world;
    WorldCounts counts;
    const Driver *driver;
    RenderSettings settings;
    const GArray *order; // the first slots to load, as uint32_t; may be NULL
    Events *events;      // where they hear of changes; may be NULL
    Progress *progress;  // may be NULL
} RenderSetup;

// The N of N draw calls.
static inline size_t setup_object_count(const RenderSetup *setup) {
    return setup->counts.cubes + setup->world->props.count;
}

typedef struct {
    const Mode *mode;
    const GArray *order;
    Events *events;
    Progress *progress;
    MemoryCounter shared_bytes,
        instance_bytes; // bytes that are shared, and bytes that grow with the objects
    double mesh_ms, upload_ms;
    ModeSetup setup;
    GpuFlyweights flyweights;
    void *state;
    size_t loaded_chunks;
    bool loaded;
    Vector record_counts; // uint32_t, by slot
    size_t records;       // their sum
    GHashTable *dirty_slots, *dirty_materials;
    bool dirty_props;
    Rebuild *rebuild; // under way in the background, or NULL
    DebugView debug_view;
    uint64_t max_calls; // later draw calls are counted, but do not reach the driver
    uint64_t calls_made;
} Renderer;

// False, with the reason, if the mode would pass the budget or the driver cannot run it. Nothing is
// allocated.
bool renderer_fits(const Mode *mode, const RenderSetup *setup, GError **error);

// One with nothing loaded yet, which can already draw. NULL on failure, which includes not fitting.
Renderer *renderer_begin(const Mode *mode, const RenderSetup *setup, GError **error);

// Loads for about this long, or until `loaded`.
bool renderer_load_some(Renderer *renderer, double ms, GError **error);

// Both of those, to the end.
Renderer *renderer_create(const Mode *mode, const RenderSetup *setup, GError **error);
void renderer_destroy(Renderer *renderer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Renderer, renderer_destroy)

// Hands a rebuild's records to the mode, all at once.
Recipe renderer_recipe(const Renderer *renderer);
bool renderer_upload(Renderer *renderer, Rebuild *rebuild, GError **error);

// The Listener that a renderer subscribes to its stage's events.
void renderer_on_event(void *context, const Event *event);

// Catches up with what it has heard. With `may_defer`, a large rebuild goes to the background, and
// a later call swaps it in.
bool renderer_refresh(Renderer *renderer, bool may_defer, UpdateCost *update, GError **error);

// Builds its programs again, for this lens. On failure it goes on with those that it has.
bool renderer_relink(Renderer *renderer, DebugView debug_view, GError **error);

// The name of its technique's own shader.
const char *renderer_vertex_shader(const Renderer *renderer);

static inline void renderer_set_batch(Renderer *renderer, size_t batch) {
    renderer->setup.settings.batch = batch;
}

// Draws one frame, and does not wait for the GPU. It never changes the world: if props spin, the
// caller first moves them with spin_props.
FrameCost renderer_draw(Renderer *renderer, const Target *target, const Camera *camera);

// What a frame starts with.
void renderer_clear(const Target *target, Colour sky);

MemoryCounter renderer_bytes(const Renderer *renderer);
