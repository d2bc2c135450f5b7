// Draws a canvas with a single instanced draw call.
#pragma once

#include "gfx/target.h"
#include "ui/canvas.h"

typedef struct UiRenderer UiRenderer;

// Returns NULL on failure. `shader_folder` may be NULL.
UiRenderer *ui_renderer_create(const char *shader_folder, GError **error);
void ui_renderer_destroy(UiRenderer *ui_renderer);

// After a failure, the renderer keeps its old shaders.
bool ui_renderer_reload(UiRenderer *ui_renderer, const char *shader_folder, GError **error);

Canvas *ui_renderer_canvas(UiRenderer *ui_renderer);

// Empties the canvas and fits it to the target, at `scale` pixels per point. Returns the canvas, or
// NULL if memory runs out.
Canvas *ui_renderer_begin(UiRenderer *ui_renderer, const Target *target, float scale,
                          GError **error);

// Draws the canvas into the target that is bound.
void ui_renderer_end(UiRenderer *ui_renderer);
