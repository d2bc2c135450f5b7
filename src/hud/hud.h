// Puts a canvas on the screen, in one draw call.
#pragma once

#include "gfx/target.h"
#include "hud/canvas.h"

typedef struct Hud Hud;

// NULL on failure. `shader_folder` may be NULL.
Hud *hud_create(const char *shader_folder, GError **error);
void hud_destroy(Hud *hud);

// On failure it goes on with the shaders that it has.
bool hud_reload(Hud *hud, const char *shader_folder, GError **error);

// The one that was last begun.
const Canvas *hud_canvas(const Hud *hud);

// An empty canvas over the target, at this many pixels a point. NULL when memory runs out.
Canvas *hud_begin(Hud *hud, const Target *target, float scale, GError **error);

// Draws the canvas into the target that is bound.
void hud_end(Hud *hud);
