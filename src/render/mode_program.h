// A technique's vertex shader, linked with the shading that every mode has in common.
#pragma once

#include "render/mode.h"

typedef struct {
    const ModeSetup *setup;
    const char *vertex_shader, *helper;
    GLuint program;
    GLint clip_from_world, eye, fog, seconds, overlap;
    // In the modes that draw one object at a time:
    GLint world_from_model, tint, occlusion_and_type, own_materials;
    Colour last_tint;
} ModeProgram;

// `helper` is a second vertex shader of the technique's, or NULL. The surface joins the setup's
// list, so that its program can be replaced, and must not move.
bool surface_create(ModeProgram *surface, const ModeSetup *setup, const char *vertex_shader,
                    const char *helper, GError **error);
void surface_destroy(ModeProgram *surface);

// Gives it a new program, from the files as they are now. It forgets the old one.
bool surface_link(ModeProgram *surface, DebugView debug_view, GError **error);

// Makes it the current program, and sets the uniforms that hold for the whole frame.
void surface_use(const ModeProgram *surface, const Camera *camera);

// Has merged quads overlap, which the ones that must keep the `same_picture` can do only so far.
void surface_shut_pinholes(const ModeProgram *surface, const Camera *camera, bool same_picture);

// Sends one Object as uniforms.
void surface_send_object(ModeProgram *surface, const Object *object);
