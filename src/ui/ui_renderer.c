#include "ui/ui_renderer.h"

#include "gfx/program.h"

bool ui_renderer_reload(UiRenderer *ui, const char *shader_folder, GError **error) {
    GLuint program =
        program_build(shader_folder, (const char *const[]){"hud.vert", "hud.frag", NULL}, error);
    if (!program)
        return false;
    glDeleteProgram(ui->program);
    ui->program = program;
    ui->screen_size = glGetUniformLocation(program, "screen_size");
    return true;
}

UiRenderer *ui_renderer_create(const char *shader_folder, GError **error) {
    UiRenderer *ui = g_new0(UiRenderer, 1);
    if (!ui_renderer_reload(ui, shader_folder, error)) {
        g_free(ui);
        return NULL;
    }
    glGenTextures(1, &ui->atlas);
    glGenVertexArrays(1, &ui->vertex_array);
    glBindVertexArray(ui->vertex_array);
    for (GLuint attribute = 0; attribute < 3; attribute++) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }
    return ui;
}

void ui_renderer_destroy(UiRenderer *ui) {
    if (!ui)
        return;
    ring_destroy(&ui->sprites);
    glDeleteVertexArrays(1, &ui->vertex_array);
    glDeleteTextures(1, &ui->atlas);
    glDeleteProgram(ui->program);
    font_clear(&ui->font);
    g_free(ui);
}

Canvas *ui_renderer_begin(UiRenderer *ui, const Target *target, float scale, GError **error) {
    Font *font = &ui->font;
    if (scale != font->scale) {
        if (!font_bake(font, scale, error))
            return NULL;
        glBindTexture(GL_TEXTURE_2D, ui->atlas);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, font->side, font->side, 0, GL_RED, GL_UNSIGNED_BYTE,
                     font->atlas);
    }
    canvas_begin(&ui->canvas, font, target->width, target->height);
    return &ui->canvas;
}

void ui_renderer_end(UiRenderer *ui) {
    const Canvas *canvas = &ui->canvas;
    if (canvas->count == 0)
        return;
    ring_upload(&ui->sprites, &ui->counter, canvas->sprites, canvas->count * sizeof(Sprite));
    glUseProgram(ui->program);
    glUniform2f(ui->screen_size, canvas->width * ui->font.scale, canvas->height * ui->font.scale);
    glBindTexture(GL_TEXTURE_2D, ui->atlas);
    glBindVertexArray(ui->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, ring_newest(&ui->sprites));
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
