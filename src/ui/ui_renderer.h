// Draws a canvas with a single instanced draw call.
#pragma once

#include "gfx/buffer.h"
#include "gfx/target.h"
#include "ui/canvas.h"

typedef struct {
    Font font;
    Canvas canvas;
    GLuint program, vertex_array, atlas;
    GLint screen_size;
    BufferRing sprites;
    MemoryCounter counter; // a separate counter keeps these bytes out of the modes' figures
} UiRenderer;

// Returns NULL on failure. `shader_folder` may be NULL.
UiRenderer *ui_renderer_create(const char *shader_folder, GError **error);
void ui_renderer_destroy(UiRenderer *ui);

// After a failure, the renderer keeps its old shaders.
bool ui_renderer_reload(UiRenderer *ui, const char *shader_folder, GError **error);

// Empties the canvas and fits it to the target, at `scale` pixels per point. Returns the canvas, or
// NULL if memory runs out.
Canvas *ui_renderer_begin(UiRenderer *ui, const Target *target, float scale, GError **error);

// Draws the canvas into the target that is bound.
void ui_renderer_end(UiRenderer *ui);
