// Builds a GL program from shader files. Each file is a whole shader object and GL links them, so
// there is no #include, and an error names the right file and line.
#pragma once

#include "base/error.h"

#include <glad/gl.h>

// `names` ends with NULL, and each ends in .vert or .frag. A file in `folder`, which may be NULL,
// is used in place of the built-in one of that name. 0 on failure.
GLuint program_build(const char *folder, const char *const *names, GError **error);
