#include "render/mode_program.h"

#include "camera/camera.h"
#include "gfx/driver.h"
#include "gfx/program.h"
#include "mesher/quads.h"
#include "render/debug_view.h"
#include "render/gpu_flyweights.h"
#include "render/gpu_materials.h"

enum { TECHNIQUE_FILE = 5 }; // in the list of files, the mode's own shaders start here

void mode_program_files(const ModeProgram *program, const ModeSetup *setup, int debug_view,
                        const char *names[MODE_PROGRAM_FILES]) {
    enum { FLAT = SHADINGS, DEBUG };
    static const char *const shadings[][2] = {[SHADING_FULL] = {"full.vert", "full.frag"},
                                              [SHADING_PLAIN] = {"plain.vert", "plain.frag"},
                                              [FLAT] = {"flat.vert", "flat.frag"},
                                              [DEBUG] = {"debug_view.vert", "debug_view.frag"}};
    int shading = debug_view != DEBUG_VIEW_NONE ? DEBUG
                  : setup->world->flat          ? FLAT
                                                : (int)setup->settings.shading;
    *names++ = "texture.frag";
    *names++ = setup->world->has_cutouts ? "cutout.frag" : "opaque.frag";
    *names++ = shadings[shading][1];
    *names++ = "lookup.vert";
    *names++ = shadings[shading][0];
    if (program->helper_shader)
        *names++ = program->helper_shader;
    *names++ = program->vertex_shader;
    *names = NULL;
}

static GLuint build(const ModeProgram *program, const ModeSetup *setup, int debug_view,
                    GError **error) {
    // An array of uniforms is uploaded whole, so it must be no longer than this world needs.
    g_autofree char *define =
        g_strdup_printf("#define MAX_SUBMESHES %d", max_submeshes(&setup->world->flyweights));
    const char *names[1 + MODE_PROGRAM_FILES] = {define};
    mode_program_files(program, setup, debug_view, names + 1);
    char built_in[2][64];
    for (int i = 0; setup->settings.built_in_technique && i < 2 && names[1 + TECHNIQUE_FILE + i];
         i++) {
        g_snprintf(built_in[i], sizeof built_in[i], BUILTIN "shaders/%s",
                   names[1 + TECHNIQUE_FILE + i]);
        names[1 + TECHNIQUE_FILE + i] = built_in[i];
    }
    return program_build(setup->settings.shader_folder, names, error);
}

bool mode_program_link(ModeProgram *program, const ModeSetup *setup, int debug_view,
                       GError **error) {
    GLuint id = build(program, setup, debug_view, error);
    if (!id)
        return false;
    // A uniform that the shaders do not use has the location -1. GL ignores values sent to it.
    program->id = id;
    program->clip_from_world = glGetUniformLocation(id, "clip_from_world");
    program->eye = glGetUniformLocation(id, "eye");
    program->fog = glGetUniformLocation(id, "fog");
    program->subpixel = setup->driver->subpixel;
    program->overlap = glGetUniformLocation(id, "overlap");
    program->seconds = glGetUniformLocation(id, "seconds");
    glUseProgram(id);
    glUniform3fv(glGetUniformLocation(id, "sky"), 1, colour_to_unit(setup->world->sky).raw);
    // In a mode that shares nothing, each draw call has a material of its own.
    glUniform1i(glGetUniformLocation(id, "debug_view"),
                debug_view == DEBUG_VIEW_FLYWEIGHTS && !setup->flyweights ? DEBUG_VIEW_CALLS
                                                                          : debug_view);
    glUniform1i(glGetUniformLocation(id, "atlas"), UNIT_ATLAS);
    glUniform1i(glGetUniformLocation(id, "materials"), UNIT_MATERIALS);
    glUniform1ui(glGetUniformLocation(id, "borrowed_bits"), quad_borrowed_bits(setup->world));
    glUniform1i(glGetUniformLocation(id, "chunks"), UNIT_CHUNKS);
    glUniform1i(glGetUniformLocation(id, "quads"), UNIT_QUADS);
    return true;
}

void mode_program_use(const ModeProgram *program, const Camera *camera) {
    // All the waves in full.frag repeat after this time, so the time can stay small enough for a
    // float.
    static const double WAVE_PERIOD = 1000;
    glUseProgram(program->id);
    glUniformMatrix4fv(program->clip_from_world, 1, GL_FALSE, camera->clip_from_world.raw[0]);
    glUniform3fv(program->eye, 1, camera->pose.eye.raw);
    glUniform2f(program->fog, camera->fog_start, camera->fog_density);
    glUniform1f(program->seconds, (float)fmod(camera->seconds, WAVE_PERIOD));
}

void mode_program_close_cracks(const ModeProgram *program, const Camera *camera,
                               bool same_picture) {
    // The rasteriser rounds each vertex to a sub-pixel, which is usually 1/256 of a pixel. An
    // overlap of less than half of that cannot move an edge that lies exactly on pixel centres.
    // Where cells are smaller than a pixel, even this overlap would change more than 0.2% of the
    // picture, so the shader fades it out.
    static const float SUBPIXELS = 1.28f, CAREFUL_SUBPIXELS = 0.4352f;
    float pixels = program->subpixel * (same_picture ? CAREFUL_SUBPIXELS : SUBPIXELS);
    glUniform2f(program->overlap, pixels / camera->pixels_per_cell, same_picture ? pixels : 1);
}
