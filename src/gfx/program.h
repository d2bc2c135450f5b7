// Builds a GL program from shader files.
//
// The same files serve OpenGL and OpenGL ES, so they have no #version line. This module adds that
// line, joins all the .vert files into one vertex shader, and joins all the .frag files into one
// fragment shader. A file can use whatever the files before it define.
#pragma once

#include "base/files.h"
#include "platform/gl.h"

// `names` ends with NULL. An entry that starts with '#' is a line to add to both shaders, such as a
// #define. A file in `folder` replaces the built-in file of the same name; `folder` may be NULL.
// Returns 0 on failure. The error names the file and the line.
GLuint program_build(const char *folder, const char *const *names, GError **error);

// Refuses a folder with a shader that is outdated, or that would never be used because of its name.
bool program_check_folder(const char *folder, GError **error);

// Returns the text of the file that program_build would use for this name.
GBytes *program_read(const char *folder, const char *name, GError **error);

typedef enum {
    SHADER_BUILT_IN, // the folder has no file of this name
    SHADER_COPY,     // the folder's file has the same text as the built-in file
    SHADER_EDITED,
} ShaderOrigin;

ShaderOrigin program_file_origin(const char *folder, const char *name);

// Returns the name under which a folder can replace this built-in file, or NULL if it cannot.
const char *program_replaceable_name(const BuiltinFile *file);

// Returns a number that changes whenever one of those files is saved in the folder.
uint64_t program_folder_stamp(const char *folder);
