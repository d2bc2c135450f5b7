// The two modes that Tab flips between. One side has a mode that makes a draw call for each object,
// and the other side has a mode that makes a single call. Both modes stay loaded, so a flip costs
// nothing. In the side-by-side scene and in the tour, either side can have any mode.
#pragma once

#include "render/renderer.h"
#include "ui/overlay.h"

typedef struct {
    RenderSetup setup;          // the toggle owns `order`
    const Mode *wanted[SIDES];  // the mode that was last asked for, whether or not it fits
    const Mode *usual[SIDES];   // the last mode of the side's own kind that was asked for
    bool picked[SIDES];         // false if `wanted` is only the default
    Renderer *renderers[SIDES]; // NULL if no mode of the side's kind fits
    bool ready[SIDES];          // the mode is loaded and has been timed
    SideFigures figures[SIDES];
    Side active;
} Toggle;

static inline Side side_of(const Mode *mode) {
    return mode->call_per_object ? SIDE_MANY : SIDE_ONE;
}

// A toggle with no world. `setup` gives the driver and the settings.
Toggle toggle_new(RenderSetup setup, const Mode *first, bool picked);

// Gives a copy of a toggle two empty renderers for the world in `setup`. The original keeps the old
// renderers. The chunks nearest to `eye` will load first. If a wanted mode does not fit, a sentence
// in `why` says so. After a failure the copy owns nothing.
bool toggle_begin(Toggle *copy, RenderSetup setup, vec3s eye, GString *why, GError **error);

// Puts a mode on one side, or the next best mode that fits, and makes that side the active one.
bool toggle_pick(Toggle *toggle, Side side, const Mode *mode, GString *why, GError **error);

// A side that is not ready, the active side first. Returns SIDES if both sides are ready.
Side toggle_unready_side(const Toggle *toggle);

// Draws one side, and updates its counts in `figures`.
FrameCost toggle_draw(Toggle *toggle, Side side, const Target *target, const Camera *camera);

void toggle_unload(Toggle *toggle, Side side);
void toggle_clear(Toggle *toggle);
