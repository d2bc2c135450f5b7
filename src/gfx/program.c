#include "gfx/program.h"

#include <string.h>

enum { SHADER_MAX_BYTES = 1 << 20, LOG_BYTES = 4096 };

// The first line that reports an error. Warnings may come before it, and follow-on errors after.
static char *first_error(const char *log) {
    g_auto(GStrv) lines = g_strsplit_set(log, "\r\n", -1);
    for (char **line = lines; *line; line++)
        if (strstr(*line, "error") || strstr(*line, "ERROR"))
            return g_strdup(*line);
    return g_strdup(lines[0] ? lines[0] : "the driver gave no reason");
}

static bool fail_to_compile(GLuint shader, const char *path, GError **error) {
    char log[LOG_BYTES] = "";
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    g_autofree char *line = first_error(log);
    // Drivers start with the place: "0:12(5):" (Mesa), "0(12) :" (NVIDIA), "ERROR: 0:12:" (others).
    g_auto(GStrv) parts =
        g_regex_split_simple("^(?:ERROR: )?\\d+[:(](\\d+)\\)?(?:\\(\\d+\\))? ?: *", line, 0, 0);
    if (g_strv_length(parts) == 3)
        return fail(error, BAD_INPUT, "%s:%s: %s", path, parts[1], parts[2]);
    return fail(error, BAD_INPUT, "%s: %s", path, line);
}

static char *path_of(const char *folder, const char *name) {
    g_autofree char *own = folder ? g_build_filename(folder, name, NULL) : NULL;
    if (own && g_file_test(own, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&own);
    return g_strconcat(BUILTIN "shaders/", name, NULL);
}

static bool attach(GLuint program, const char *path, GError **error) {
    g_autoptr(GBytes) bytes = files_read_text(path, SHADER_MAX_BYTES, error);
    if (!bytes)
        return false;
    const char *source = files_skip_bom(g_bytes_get_data(bytes, NULL)); // GLSL does not allow one
    GLuint shader =
        glCreateShader(files_has_extension(path, ".vert") ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    bool ok = compiled || fail_to_compile(shader, path, error);
    glAttachShader(program, shader);
    glDeleteShader(shader); // it lives on until the program goes
    return ok;
}

static bool link_program(GLuint program, const char *const *names, GError **error) {
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        return true;
    char log[LOG_BYTES] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    g_autofree char *line = first_error(log);
    g_autofree char *files = g_strjoinv(", ", (char **)names);
    return fail(error, BAD_INPUT, "cannot link %s: %s", files, line);
}

GLuint program_build(const char *folder, const char *const *names, GError **error) {
    GLuint program = glCreateProgram();
    bool ok = true;
    for (const char *const *name = names; ok && *name; name++) {
        g_autofree char *path = path_of(folder, *name);
        ok = attach(program, path, error);
    }
    if (ok && link_program(program, names, error))
        return program;
    glDeleteProgram(program);
    return 0;
}

GBytes *program_read(const char *folder, const char *name, GError **error) {
    g_autofree char *path = path_of(folder, name);
    return files_read_text(path, SHADER_MAX_BYTES, error);
}

const char *program_replaceable_name(const BuiltinFile *file) {
    bool shader =
        g_str_has_prefix(file->name, "shaders/") && !g_str_has_prefix(file->name, "shaders/gauge.");
    return shader ? file->name + strlen("shaders/") : NULL;
}

uint64_t program_folder_stamp(const char *folder) {
    uint64_t stamp = 0;
    for (const BuiltinFile *const *file = builtin_files; *file; file++) {
        const char *name = program_replaceable_name(*file);
        g_autofree char *path = name ? g_build_filename(folder, name, NULL) : NULL;
        stamp = stamp * 31 + (path ? files_stamp(path) : 0);
    }
    return stamp;
}
