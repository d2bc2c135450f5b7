// Builds a GL program from shader files. Each file is a whole shader object and GL links them, so
// there is no #include, and an error names the right file and line.
#pragma once

#include "base/files.h"

#include "platform/gl.h"

// `names` ends with NULL, and each ends in .vert or .frag. A file in `folder`, which may be NULL,
// is used in place of the built-in one of that name. 0 on failure.
GLuint program_build(const char *folder, const char *const *names, GError **error);

// The text that it would use for one name.
GBytes *program_read(const char *folder, const char *name, GError **error);

// The name by which a folder can replace this built-in file, or NULL if it is no such shader.
const char *program_replaceable_name(const BuiltinFile *file);

// A number that changes when any of those is saved in the folder.
uint64_t program_folder_stamp(const char *folder);
