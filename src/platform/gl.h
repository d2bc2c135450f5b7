// Declares the OpenGL functions. Every file that calls GL includes this header.
//
// The program needs only what OpenGL 3.3 core and OpenGL ES 3.0 have in common. Two extras,
// multi-draw and indirect draws, are used where the driver has them (see gfx/driver.h).
#pragma once

#include <stdbool.h>

#ifdef FLYWEIGHT_GLES
#include <glad/gles2.h>
#define GL_API_NAME "OpenGL ES 3.0"
#define GLSL_VERSION "300 es"
#define GL_HAS_MULTI_DRAW GLAD_GL_EXT_multi_draw_arrays
#define GL_HAS_INDIRECT (GLAD_GL_EXT_multi_draw_indirect && GLAD_GL_EXT_base_instance)
#define glMultiDrawArrays glMultiDrawArraysEXT
#define glMultiDrawArraysIndirect glMultiDrawArraysIndirectEXT
#define GL_DRAW_INDIRECT_BUFFER 0x8F3F
#else
#include <glad/gl.h>
#define GL_API_NAME "OpenGL 3.3"
#define GLSL_VERSION "330 core"
#define GL_HAS_MULTI_DRAW true
#define GL_HAS_INDIRECT                                                                            \
    (GLAD_GL_ARB_multi_draw_indirect && GLAD_GL_ARB_draw_indirect && GLAD_GL_ARB_base_instance)
#endif

// Finds the GL functions of the current context. `find` is the window system's GetProcAddress.
bool gl_load(GLADloadfunc find);
