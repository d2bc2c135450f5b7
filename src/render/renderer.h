// A renderer is a mode that has been loaded with a world. It does the work that is the same for all
// modes: it checks the memory budget, builds the programs, runs the mesher, follows edits, and
// counts and times each frame. It only reads the world.
#pragma once

#include "base/progress.h"
#include "camera/camera.h"
#include "gfx/calls.h"
#include "gfx/driver.h"
#include "gfx/target.h"
#include "render/debug_view.h"
#include "render/dirty_flags.h"
#include "render/meshing_job.h"
#include "render/prop_renderer.h"

// What is needed to create the renderers of one world. Whatever it points to must outlive them.
typedef struct {
    World *world;
    WorldCounts counts;
    const Driver *driver;
    RenderSettings settings;
    const GArray *order; // the slots of the chunks to load first, as uint32_t; may be NULL
    Events *events;      // tells the renderers about edits; may be NULL
    Progress *progress;  // may be NULL
} RenderSetup;

// Returns the number of objects, which is the number of draw calls in `naive` and `shared`.
static inline size_t setup_object_count(const RenderSetup *setup) {
    return setup->counts.cubes + setup->world->props.count;
}

typedef struct {
    const Mode *mode;
    void *state; // the mode's own
    ModeSetup setup;
    ModeProgram programs[2]; // the mode's, and the prop renderer's if that needs another shader
    GpuFlyweights flyweights;
    PropRenderer props;
    MemoryCounter shared_bytes, instance_bytes;

    const GArray *order;
    Progress *progress;
    size_t loaded_chunks;
    bool loaded;
    double mesh_ms, upload_ms; // how long loading took
    Vector record_counts;      // a uint32_t for each chunk
    size_t records;            // their sum

    Events *events;
    DirtyFlags dirty;
    MeshingJob *job; // that is running in the background, or NULL

    DebugView debug_view;
    uint64_t max_calls; // later draw calls are counted, but they do not reach the driver
    uint64_t calls_made;
} Renderer;

// Returns false, with the reason, if the mode would exceed the memory budget or if the driver
// cannot run it. This allocates nothing.
bool renderer_fits(const Mode *mode, const RenderSetup *setup, GError **error);

// Creates a renderer that has loaded nothing yet, but can already draw. Returns NULL on failure.
Renderer *renderer_begin(const Mode *mode, const RenderSetup *setup, GError **error);

// Loads for about `ms` milliseconds, or until the renderer is `loaded`.
bool renderer_load_some(Renderer *renderer, double ms, GError **error);

// Creates a renderer, and loads the whole world. Returns NULL on failure.
Renderer *renderer_create(const Mode *mode, const RenderSetup *setup, GError **error);
void renderer_destroy(Renderer *renderer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Renderer, renderer_destroy)

// Uploads whatever has been edited. With `may_defer`, a large edit is meshed in the background, and
// a later call uploads it.
bool renderer_refresh(Renderer *renderer, bool may_defer, UpdateCost *cost, GError **error);

// Builds the programs again, for this debug view. On failure, the old programs stay in use.
bool renderer_relink(Renderer *renderer, DebugView debug_view, GError **error);

// Returns the name of the vertex shader that draws the world's cells, or its props if it has no
// cells.
const char *renderer_vertex_shader(const Renderer *renderer);

// Returns the names of all the shader files that draw this world. The caller frees the array.
GPtrArray *renderer_shader_files(const Renderer *renderer);

static inline void renderer_set_batch(Renderer *renderer, size_t batch) {
    renderer->setup.settings.batch = batch;
}

// Draws one frame, and does not wait for the GPU. If the world's props spin, the caller first moves
// them with spin_props.
FrameCost renderer_draw(Renderer *renderer, const Target *target, const Camera *camera);

// Uploads all the props again. Returns false when memory runs out.
bool renderer_upload_props(Renderer *renderer);

MemoryCounter renderer_bytes(const Renderer *renderer);
