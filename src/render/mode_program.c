#include "render/mode_program.h"

#include "gfx/program.h"

#include <string.h>

static GLuint build(const ModeProgram *surface, DebugView debug_view, GError **error) {
    const ModeSetup *setup = surface->setup;
    const World *world = setup->world;
    const char *shading = debug_view != DEBUG_VIEW_NONE ? "lens"
                          : world->flat                 ? "flat"
                                                        : shading_names[setup->settings.shading];
    g_autofree char *vertex = g_strconcat(shading, ".vert", NULL);
    g_autofree char *fragment = g_strconcat(shading, ".frag", NULL);
    // A shader that can discard loses the early depth test, so only worlds with holes get one.
    const char *holes = world->cut_out ? "cutout.frag" : "opaque.frag";
    const char *const files[] = {surface->vertex_shader, "lookup.vert", vertex,          fragment,
                                 "texture.frag",         holes,         surface->helper, NULL};
    return program_build(setup->settings.shader_folder, files, error);
}

bool surface_link(ModeProgram *surface, DebugView debug_view, GError **error) {
    const ModeSetup *setup = surface->setup;
    GLuint program = build(surface, debug_view, error);
    if (!program)
        return false;
    // A uniform that a shader does not use is at -1, and GL ignores what is sent there. A new
    // program's uniforms are zero, and so is `last_tint`.
    *surface = (ModeProgram){
        .setup = setup,
        .vertex_shader = surface->vertex_shader,
        .helper = surface->helper,
        .program = program,
        .clip_from_world = glGetUniformLocation(program, "clip_from_world"),
        .eye = glGetUniformLocation(program, "eye"),
        .fog = glGetUniformLocation(program, "fog"),
        .overlap = glGetUniformLocation(program, "overlap"),
        .seconds = glGetUniformLocation(program, "seconds"),
        .world_from_model = glGetUniformLocation(program, "world_from_model"),
        .tint = glGetUniformLocation(program, "tint"),
        .occlusion_and_type = glGetUniformLocation(program, "occlusion_and_type"),
        .own_materials = glGetUniformLocation(program, "own_materials"),
    };
    glUseProgram(program);
    glUniform3fv(glGetUniformLocation(program, "sky"), 1, colour_to_unit(setup->world->sky).raw);
    // Where nothing is shared, each call has a material record of its own.
    glUniform1i(glGetUniformLocation(program, "lens"),
                debug_view == DEBUG_VIEW_FLYWEIGHTS && !setup->flyweights ? DEBUG_VIEW_CALLS
                                                                          : (GLint)debug_view);
    glUniform1ui(glGetUniformLocation(program, "parts"),
                 setup->flyweights ? setup->flyweights->parts : 1);
    glUniform1i(glGetUniformLocation(program, "pages"), UNIT_PAGES);
    glUniform1i(glGetUniformLocation(program, "materials"), UNIT_MATERIALS);
    glUniform1i(glGetUniformLocation(program, "chunks"), UNIT_CHUNKS);
    glUniform1i(glGetUniformLocation(program, "quads"), UNIT_QUADS);
    return true;
}

bool surface_create(ModeProgram *surface, const ModeSetup *setup, const char *vertex_shader,
                    const char *helper, GError **error) {
    *surface = (ModeProgram){.setup = setup, .vertex_shader = vertex_shader, .helper = helper};
    g_ptr_array_add(setup->surfaces, surface);
    return surface_link(surface, DEBUG_VIEW_NONE, error);
}

void surface_destroy(ModeProgram *surface) {
    glDeleteProgram(surface->program);
    surface->program = 0;
}

void surface_use(const ModeProgram *surface, const Camera *camera) {
    // The waves in full.frag all repeat within this time, so a float never runs short of digits.
    static const double WAVE_PERIOD = 1000;
    glUseProgram(surface->program);
    glUniformMatrix4fv(surface->clip_from_world, 1, GL_FALSE, camera->clip_from_world.raw[0]);
    glUniform3fv(surface->eye, 1, camera->pose.eye.raw);
    glUniform2f(surface->fog, camera->fog_start, camera->fog_density);
    glUniform1f(surface->seconds, (float)fmod(camera->seconds, WAVE_PERIOD));
}

void surface_shut_pinholes(const ModeProgram *surface, const Camera *camera, bool same_picture) {
    // Corners are rounded to 1/256 of a pixel. Under half of that, an edge that lies exactly on
    // pixel centres is rounded back, and keeps its side. And where cells are under a pixel across,
    // edges are so many that even this would change more than 0.2% of the picture, so it fades out.
    static const float PIXELS = 0.005f, CAREFUL_PIXELS = 0.0017f;
    float pixels = same_picture ? CAREFUL_PIXELS : PIXELS;
    glUniform2f(surface->overlap, pixels / camera->pixels_per_cell,
                same_picture ? CAREFUL_PIXELS : 1);
}

void surface_send_object(ModeProgram *surface, const Object *object) {
    const uint8_t *sides = object->occlusion;
    glUniformMatrix4fv(surface->world_from_model, 1, GL_FALSE,
                       (const float *)object->world_from_model);
    glUniform4ui(surface->occlusion_and_type, sides[EAST] | sides[WEST] << 8,
                 sides[UP] | sides[DOWN] << 8, sides[SOUTH] | sides[NORTH] << 8, object->type);
    // Most objects have no tint, and a careful renderer would not send it again.
    Colour tint = object->tint;
    if (memcmp(&tint, &surface->last_tint, sizeof tint) != 0) {
        glUniform4fv(surface->tint, 1, colour_to_unit(tint).raw);
        surface->last_tint = tint;
    }
}
