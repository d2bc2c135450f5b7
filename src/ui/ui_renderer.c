#include "ui/ui_renderer.h"

#include "gfx/buffer.h"
#include "gfx/program.h"

struct UiRenderer {
    Font font;
    Canvas canvas;
    GLuint program, vertex_array, atlas;
    GLint screen_size;
    BufferRing sprites;
    MemoryCounter counter; // a separate counter keeps these bytes out of the modes' figures
};

bool ui_renderer_reload(UiRenderer *ui_renderer, const char *shader_folder, GError **error) {
    GLuint program =
        program_build(shader_folder, (const char *const[]){"hud.vert", "hud.frag", NULL}, error);
    if (!program)
        return false;
    glDeleteProgram(ui_renderer->program);
    ui_renderer->program = program;
    ui_renderer->screen_size = glGetUniformLocation(program, "screen_size");
    return true;
}

Canvas *ui_renderer_canvas(UiRenderer *ui_renderer) {
    return &ui_renderer->canvas;
}

UiRenderer *ui_renderer_create(const char *shader_folder, GError **error) {
    UiRenderer *ui_renderer = g_new0(UiRenderer, 1);
    if (!ui_renderer_reload(ui_renderer, shader_folder, error)) {
        g_free(ui_renderer);
        return NULL;
    }
    glGenTextures(1, &ui_renderer->atlas);
    glGenVertexArrays(1, &ui_renderer->vertex_array);
    glBindVertexArray(ui_renderer->vertex_array);
    for (GLuint attribute = 0; attribute < 3; attribute++) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }
    return ui_renderer;
}

void ui_renderer_destroy(UiRenderer *ui_renderer) {
    if (!ui_renderer)
        return;
    ring_destroy(&ui_renderer->sprites);
    glDeleteVertexArrays(1, &ui_renderer->vertex_array);
    glDeleteTextures(1, &ui_renderer->atlas);
    glDeleteProgram(ui_renderer->program);
    font_clear(&ui_renderer->font);
    g_free(ui_renderer);
}

Canvas *ui_renderer_begin(UiRenderer *ui_renderer, const Target *target, float scale,
                          GError **error) {
    Font *font = &ui_renderer->font;
    if (scale != font->scale) {
        if (!font_bake(font, scale, error))
            return NULL;
        glBindTexture(GL_TEXTURE_2D, ui_renderer->atlas);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, font->side, font->side, 0, GL_RED, GL_UNSIGNED_BYTE,
                     font->atlas);
    }
    canvas_begin(&ui_renderer->canvas, font, target->width, target->height);
    return &ui_renderer->canvas;
}

void ui_renderer_end(UiRenderer *ui_renderer) {
    const Canvas *canvas = &ui_renderer->canvas;
    if (canvas->count == 0)
        return;
    ring_upload(&ui_renderer->sprites, &ui_renderer->counter, canvas->sprites,
                canvas->count * sizeof(Sprite));
    glUseProgram(ui_renderer->program);
    glUniform2f(ui_renderer->screen_size, canvas->width * ui_renderer->font.scale,
                canvas->height * ui_renderer->font.scale);
    glBindTexture(GL_TEXTURE_2D, ui_renderer->atlas);
    glBindVertexArray(ui_renderer->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, ring_newest(&ui_renderer->sprites));
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(Sprite),
                          buffer_offset(offsetof(Sprite, place)));
    glVertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, sizeof(Sprite),
                          buffer_offset(offsetof(Sprite, source)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Sprite),
                          buffer_offset(offsetof(Sprite, colour)));
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    // The target's alpha stays 1, or a compositor could show the desktop through the panels.
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)canvas->count);
    glDisable(GL_BLEND);
}
