// The two modes that Tab flips between: one that makes a draw call for each object, and one that
// makes a single call. Both stay loaded, so flipping costs nothing. Side by side and in the
// tour, any mode may be on either side.
#pragma once

#include "render/renderer.h"
#include "ui/overlay.h"

typedef struct {
    CameraPose camera;
    int width, height;
    DebugView debug_view;
    uint64_t max_calls;
    bool frozen;
} Glimpse;

typedef struct {
    const Mode *wanted[SIDES];  // what the user last picked, whether or not it fits
    const Mode *usual[SIDES];   // the same, but always of that side's own kind
    bool picked[SIDES];         // or else `wanted` is only the default
    Renderer *renderers[SIDES]; // NULL if no mode of that side fits
    bool ready[SIDES];          // loaded, drawn once and timed
    SideFigures figures[SIDES];
    Glimpse last_seen[SIDES];
    Side active;
} Toggle;

static inline Side side_of(const Mode *mode) {
    return mode->call_per_object ? SIDE_MANY : SIDE_ONE;
}

// Nothing is loaded yet.
Toggle toggle_start(const Mode *first, bool picked);

// `wanted` if it can run, or else another of its side that can, or NULL. Unless it is `wanted`, a
// sentence on why is added to `why`.
const Mode *toggle_choose(const Mode *wanted, const RenderSetup *setup, GString *why);

// Replaces a side's renderer with an empty one of `mode`, which may be NULL. On failure the old
// one stays.
bool toggle_load(Toggle *toggle, Side side, const Mode *mode, const RenderSetup *setup,
                 GError **error);

// A toggle for a new world, with the choices of `old`. On failure there is nothing to clear.
bool toggle_begin(Toggle *toggle, const Toggle *old, const RenderSetup *setup, GString *why,
                  GError **error);

// Draws one side, and notes its counts.
FrameCost toggle_draw(Toggle *toggle, Side side, const Target *target, const Camera *camera);

void toggle_clear(Toggle *toggle);
