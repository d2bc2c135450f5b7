// The two modes that Tab flips between: one that makes a draw call for each object, and one that
// makes a single call. Both stay loaded, so flipping costs nothing.
#pragma once

#include "draw/renderer.h"
#include "hud/overlay.h"

typedef struct {
    const Mode *wanted[SIDES];  // what the user last picked, whether or not it fits
    Renderer *renderers[SIDES]; // NULL if no mode of that side fits
    SideFigures figures[SIDES];
    Side active;
} Toggle;

static inline Side side_of(const Mode *mode) {
    return mode->call_an_object ? SIDE_MANY : SIDE_ONE;
}

// Nothing is loaded yet.
Toggle toggle_start(const Mode *first);

// The mode to load for a side: the wanted one, or else the next up the ladder that fits the
// budget, or NULL. Unless it is the wanted one, a sentence on why is added to `why`.
const Mode *toggle_choose(const Toggle *toggle, Side side, const Stage *stage, GString *why);

// Replaces a side's renderer with one of `mode`, which may be NULL. On failure the old one stays.
bool toggle_load(Toggle *toggle, Side side, const Mode *mode, const Stage *stage, GError **error);

// Draws one side, and notes its counts.
FrameCost toggle_draw(Toggle *toggle, Side side, const Target *target, const View *view);

void toggle_clear(Toggle *toggle);
