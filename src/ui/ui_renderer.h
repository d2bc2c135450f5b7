// Puts a canvas on the screen, in one draw call.
#pragma once

#include "gfx/target.h"
#include "ui/canvas.h"

typedef struct UiRenderer UiRenderer;

// NULL on failure. `shader_folder` may be NULL.
UiRenderer *ui_renderer_create(const char *shader_folder, GError **error);
void ui_renderer_destroy(UiRenderer *ui_renderer);

// On failure it goes on with the shaders that it has.
bool ui_renderer_reload(UiRenderer *ui_renderer, const char *shader_folder, GError **error);

// The one that was last begun.
const Canvas *ui_renderer_canvas(const UiRenderer *ui_renderer);

// An empty canvas over the target, at this many pixels a point. NULL when memory runs out.
Canvas *ui_renderer_begin(UiRenderer *ui_renderer, const Target *target, float scale,
                          GError **error);

// Draws the canvas into the target that is bound.
void ui_renderer_end(UiRenderer *ui_renderer);
