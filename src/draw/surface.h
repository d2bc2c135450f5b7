// A technique's vertex shader, linked with the shading that every mode has in common.
#pragma once

#include "draw/mode.h"

typedef struct {
    GLuint program;
    GLint clip_from_world, eye, fog, seconds, overlap;
} Surface;

// `helper` is a second vertex shader of the technique's, or NULL.
bool surface_create(Surface *surface, const ModeSetup *setup, const char *vertex_shader,
                    const char *helper, GError **error);
void surface_destroy(Surface *surface);

// Makes it the current program, and sets the uniforms that hold for the whole frame.
void surface_use(const Surface *surface, const View *view);

// Has merged quads overlap, which the ones that must keep the `same_picture` can do only so far.
void surface_shut_pinholes(const Surface *surface, const View *view, bool same_picture);

// The uniforms that carry an Object, in the modes that draw one at a time.
typedef struct {
    GLint world_from_model, tint, occlusion_and_type;
    Colour last_tint;
} ObjectUniforms;

ObjectUniforms object_uniforms_find(const Surface *surface);
void object_uniforms_set(ObjectUniforms *uniforms, const Object *object);
