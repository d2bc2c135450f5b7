// A mode, loaded with a world and ready to draw. It does what all modes need done alike: holds them
// to the memory budget, runs their meshers, and counts and times their frames.
#pragma once

#include "base/progress.h"
#include "draw/mode.h"
#include "gfx/calls.h"
#include "gfx/target.h"

// What all the renderers of one world have in common. The world and driver must outlive them.
typedef struct {
    World *world;
    Census census;
    const Driver *driver;
    Shading shading;
    const char *shader_folder;
    int threads;
    size_t batch;
    uint64_t budget;       // bytes, for each mode
    const uint32_t *order; // the slots, in the order to load them; NULL for their own
    Progress *progress;    // may be NULL
} Stage;

typedef struct {
    const Mode *mode;
    Stage stage;
    Ledger once, each; // bytes that are shared, and bytes that grow with the objects
    double mesh_ms, upload_ms;
    ModeSetup setup;
    GpuFlyweights flyweights;
    void *state;
    size_t loaded_chunks;
    bool loaded;
} Renderer;

typedef struct {
    CallCounts calls;
    double submit_ms; // from the first GL call of the frame to the return of its last
} FrameCost;

// False, with the reason, if the mode would pass the budget or the driver cannot run it. Nothing is
// allocated.
bool renderer_fits(const Mode *mode, const Stage *stage, GError **error);

// One with nothing loaded yet, which can already draw. NULL on failure, which includes not fitting.
Renderer *renderer_begin(const Mode *mode, const Stage *stage, GError **error);

// Loads for about this long, or until `loaded`.
bool renderer_load_some(Renderer *renderer, double ms, GError **error);

// Both of those, to the end.
Renderer *renderer_create(const Mode *mode, const Stage *stage, GError **error);
void renderer_destroy(Renderer *renderer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Renderer, renderer_destroy)

// Meshes and uploads the chunks in these slots, as the world has them now.
bool renderer_update_chunks(Renderer *renderer, const uint32_t *slots, size_t count,
                            GError **error);

// Moves the world's props to the view's time, and draws a frame. It does not wait for the GPU.
FrameCost renderer_draw(Renderer *renderer, const Target *target, const View *view);

// What a frame starts with.
void renderer_clear(const Target *target, Colour sky);

Ledger renderer_bytes(const Renderer *renderer);
