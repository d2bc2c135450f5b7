#include "hud/hud.h"

#include "gfx/buffer.h"
#include "gfx/program.h"

struct Hud {
    Font font;
    Canvas canvas;
    GLuint program, vertex_array, atlas;
    GLint screen_size;
    BufferRing sprites;
    Ledger ledger; // its own, so that it is in no mode's figures
};

bool hud_reload(Hud *hud, const char *shader_folder, GError **error) {
    GLuint program =
        program_build(shader_folder, (const char *const[]){"hud.vert", "hud.frag", NULL}, error);
    if (!program)
        return false;
    glDeleteProgram(hud->program);
    hud->program = program;
    hud->screen_size = glGetUniformLocation(program, "screen_size");
    return true;
}

const Canvas *hud_canvas(const Hud *hud) {
    return &hud->canvas;
}

Hud *hud_create(const char *shader_folder, GError **error) {
    Hud *hud = g_new0(Hud, 1);
    if (!hud_reload(hud, shader_folder, error)) {
        g_free(hud);
        return NULL;
    }
    glGenTextures(1, &hud->atlas);
    glGenVertexArrays(1, &hud->vertex_array);
    glBindVertexArray(hud->vertex_array);
    for (GLuint attribute = 0; attribute < 3; attribute++) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }
    return hud;
}

void hud_destroy(Hud *hud) {
    if (!hud)
        return;
    ring_destroy(&hud->sprites);
    glDeleteVertexArrays(1, &hud->vertex_array);
    glDeleteTextures(1, &hud->atlas);
    glDeleteProgram(hud->program);
    font_clear(&hud->font);
    g_free(hud);
}

Canvas *hud_begin(Hud *hud, const Target *target, float scale, GError **error) {
    Font *font = &hud->font;
    if (scale != font->scale) {
        if (!font_bake(font, scale, error))
            return NULL;
        glBindTexture(GL_TEXTURE_2D, hud->atlas);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, font->side, font->side, 0, GL_RED, GL_UNSIGNED_BYTE,
                     font->atlas);
    }
    canvas_begin(&hud->canvas, font, target->width, target->height);
    return &hud->canvas;
}

void hud_end(Hud *hud) {
    const Canvas *canvas = &hud->canvas;
    if (canvas->count == 0)
        return;
    ring_send(&hud->sprites, &hud->ledger, canvas->sprites, canvas->count * sizeof(Sprite));
    glUseProgram(hud->program);
    glUniform2f(hud->screen_size, canvas->width * hud->font.scale,
                canvas->height * hud->font.scale);
    glBindTexture(GL_TEXTURE_2D, hud->atlas);
    glBindVertexArray(hud->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, ring_newest(&hud->sprites));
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
