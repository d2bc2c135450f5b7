// The toggle holds the two modes that Tab flips between. One side has a mode that makes a draw call
// for each object, and the other side has a mode that makes a single call. Both modes stay loaded,
// so a flip is instant. In the side-by-side scene and in the tour, either side can have any mode.
#pragma once

#include "render/renderer.h"
#include "ui/overlay.h"

typedef struct {
    RenderSetup setup;          // the toggle owns `order`
    const Mode *wanted[SIDES];  // the mode that was last asked for, whether or not it fits
    const Mode *usual[SIDES];   // the last wanted mode for which side_of gives this side
    bool picked[SIDES];         // false if `wanted` is only the default
    Renderer *renderers[SIDES]; // NULL if no mode for this side fits the memory budget
    bool ready[SIDES];          // the mode is loaded and has been timed
    SideFigures figures[SIDES];
    Side active;
} Toggle;

static inline Side side_of(const Mode *mode) {
    return mode->call_per_object ? SIDE_MANY : SIDE_ONE;
}

// Returns a toggle with no world. `setup` gives the driver and the settings.
Toggle toggle_new(RenderSetup setup, const Mode *first, bool picked);

// Pass a copy of a toggle. The copy gets two empty renderers for the world in `setup`, and the
// original keeps the old renderers. The chunks nearest to `eye` will load first. If a wanted mode
// does not fit, a sentence in `why` says so. After a failure the copy owns nothing.
bool toggle_begin(Toggle *copy, RenderSetup setup, vec3s eye, GString *why, GError **error);

// Puts a mode on a side, and makes that side active. If the mode does not fit, the best mode that
// does fit is used, and a sentence in `why` says so.
bool toggle_pick(Toggle *toggle, Side side, const Mode *mode, GString *why, GError **error);

// Returns a side that is not ready, or SIDES if both are ready. The active side is checked first.
Side toggle_unready_side(const Toggle *toggle);

// Draws one side, and updates its counts in `figures`.
FrameCost toggle_draw(Toggle *toggle, Side side, const Target *target, const Camera *camera);

void toggle_unload(Toggle *toggle, Side side);
void toggle_clear(Toggle *toggle);
