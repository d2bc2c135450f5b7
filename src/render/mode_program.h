// The shader program of a mode: its own vertex shader, and the shading that all modes have in
// common.
#pragma once

#include "render/gpu_flyweights.h"
#include "render/mode.h"

typedef struct ModeProgram {
    const char *vertex_shader, *helper_shader; // the second may be NULL
    GLuint id;
    GLint clip_from_world, eye, fog, seconds, overlap; // the locations of uniforms
    float subpixel;                                    // see Driver
} ModeProgram;

// Calls glUseProgram, and sets the uniforms that stay the same for the whole frame, such as the
// camera's matrix.
void mode_program_use(const ModeProgram *program, const Camera *camera);

// Makes merged quads overlap a little, to close the cracks between them. With `same_picture`, the
// overlap stays so small that the picture still matches the pictures of the other modes.
void mode_program_close_cracks(const ModeProgram *program, const Camera *camera, bool same_picture);

enum { MODE_PROGRAM_FILES = 8 };

// Lists the names of the program's shader files. The list ends with NULL.
void mode_program_files(const ModeProgram *program, const ModeSetup *setup, int debug_view,
                        const char *names[MODE_PROGRAM_FILES]);

// Builds a new GL program from the files as they are now. It does not delete the old GL program.
bool mode_program_link(ModeProgram *program, const ModeSetup *setup, int debug_view,
                       GError **error);
