#include "gfx/program.h"

#include <stdlib.h>
#include <string.h>

enum { SHADER_MAX_BYTES = 1 << 20, LOG_BYTES = 4096, MAX_FILES = 16 };

// OpenGL ES needs a precision for each type.
static const char PREAMBLE[] = "#version " GLSL_VERSION "\n"
#ifdef FLYWEIGHT_GLES
                               "precision highp float; precision highp int;\n"
                               "precision highp sampler2D; precision highp sampler2DArray;\n"
                               "precision highp usampler2D; precision highp isampler2D;\n"
#endif
    ;

#define COPY_AGAIN                                                                                 \
    "Shaders from flyweight 0.2.0 no longer work: run 'flyweight shaders NEW_FOLDER', and make "   \
    "your edits again there"

static char *path_of(const char *folder, const char *name) {
    if (g_str_has_prefix(name, BUILTIN))
        return g_strdup(name);
    g_autofree char *own = folder ? g_build_filename(folder, name, NULL) : NULL;
    if (own && g_file_test(own, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&own);
    return g_strconcat(BUILTIN "shaders/", name, NULL);
}

// Returns a file's text without a byte order mark, which GLSL does not allow, and with plain line
// ends. Returns NULL on failure.
static GString *read_source(const char *folder, const char *name, GError **error) {
    g_autoptr(GBytes) bytes = program_read(folder, name, error);
    GString *text = bytes ? g_string_new(files_skip_bom(g_bytes_get_data(bytes, NULL))) : NULL;
    if (text)
        g_string_replace(text, "\r\n", "\n", 0);
    return text;
}

static bool is_replaceable(const char *name) {
    const BuiltinFile *const *file = builtin_files;
    while (*file && g_strcmp0(program_replaceable_name(*file), name) != 0)
        file++;
    return *file != NULL;
}

bool program_check_folder(const char *folder, GError **error) {
    g_autoptr(GDir) dir = folder ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (*name == '.' ||
            !(files_has_extension(name, ".vert") || files_has_extension(name, ".frag")))
            continue;
        g_autofree char *path = path_of(folder, name);
        g_autoptr(GString) text = read_source(folder, name, NULL);
        if (text && (g_str_has_prefix(text->str, "#version") || strstr(text->str, "\n#version")))
            return fail(error, BAD_INPUT,
                        "%s has a #version line, which the program now adds itself. " COPY_AGAIN,
                        path);
        if (!is_replaceable(name))
            return fail(error, BAD_INPUT,
                        "%s would never be used, because no built-in shader has that name. Correct "
                        "the name, or end it in .txt to keep the file",
                        path);
    }
    return true;
}

// Returns the first line of a log that reports an error. The caller frees it.
static char *first_error(const char *log) {
    g_auto(GStrv) lines = g_strsplit_set(log, "\r\n", -1);
    for (char **line = lines; *line; line++)
        if (strstr(*line, "error") || strstr(*line, "ERROR"))
            return g_strdup(*line);
    return g_strdup(lines[0] ? lines[0] : "the driver gave no reason");
}

// The files of one shader stage, joined into one text.
typedef struct {
    const char *folder;
    int count;
    const char *names[MAX_FILES];
    long lines_before[MAX_FILES]; // how many lines of the text come before each file
} JoinedFiles;

static bool fail_to_compile(GLuint shader, const JoinedFiles *files, GError **error) {
    char log[LOG_BYTES] = "";
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    g_autofree char *message = first_error(log);
    // The place is "0:12(5):" on Mesa, "0(12) :" on NVIDIA, and "ERROR: 0:12:" on other drivers.
    char *place = message + (g_str_has_prefix(message, "ERROR: ") ? strlen("ERROR: ") : 0),
         *rest = NULL;
    long line = place[0] == '0' && place[1] ? strtol(place + 2, &rest, 10) : 0;
    int file = files->count - 1;
    while (line > 0 && file > 0 && line <= files->lines_before[file])
        file--;
    g_autofree char *path = path_of(files->folder, files->names[file]);
    if (line <= files->lines_before[file] || !strchr(rest, ':'))
        return fail(error, BAD_INPUT, "%s: %s", path, message);
    return fail(error, BAD_INPUT, "%s:%ld:%s", path, line - files->lines_before[file],
                strchr(rest, ':') + 1);
}

static bool attach_stage(GLuint program, GLenum stage, const char *folder, const char *const *names,
                         GError **error) {
    g_autoptr(GString) text = g_string_new(PREAMBLE);
    JoinedFiles files = {.folder = folder};
    for (const char *const *name = names; *name; name++) {
        if (**name == '#')
            g_string_append_printf(text, "%s\n", *name);
        if (!g_str_has_suffix(*name, stage == GL_VERTEX_SHADER ? ".vert" : ".frag"))
            continue;
        g_autoptr(GString) source = read_source(folder, *name, error);
        if (!source)
            return false;
        for (const char *c = text->str; *c; c++)
            files.lines_before[files.count] += *c == '\n';
        files.names[files.count++] = *name;
        g_string_append_printf(text, "%s\n", source->str);
    }
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, (const char *const *)&text->str, NULL);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    bool ok = compiled || fail_to_compile(shader, &files, error);
    glAttachShader(program, shader);
    glDeleteShader(shader); // GL keeps the shader until the program is deleted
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
    g_autofree char *message = first_error(log);
    g_autofree char *files = g_strjoinv(", ", (char **)names + g_str_has_prefix(names[0], "#"));
    return fail(error, BAD_INPUT, "cannot link %s: %s", files, message);
}

GLuint program_build(const char *folder, const char *const *names, GError **error) {
    GLuint program = glCreateProgram();
    if (program_check_folder(folder, error) &&
        attach_stage(program, GL_VERTEX_SHADER, folder, names, error) &&
        attach_stage(program, GL_FRAGMENT_SHADER, folder, names, error) &&
        link_program(program, names, error))
        return program;
    glDeleteProgram(program);
    return 0;
}

ShaderOrigin program_file_origin(const char *folder, const char *name) {
    g_autofree char *path = path_of(folder, name);
    if (g_str_has_prefix(path, BUILTIN))
        return SHADER_BUILT_IN;
    g_autoptr(GString) own = read_source(folder, name, NULL),
                       built_in = read_source(NULL, name, NULL);
    return own && built_in && g_string_equal(own, built_in) ? SHADER_COPY : SHADER_EDITED;
}

GBytes *program_read(const char *folder, const char *name, GError **error) {
    g_autofree char *path = path_of(folder, name);
    return files_read_text(path, SHADER_MAX_BYTES, error);
}

const char *program_replaceable_name(const BuiltinFile *file) {
    // Measuring and checking depend on the calibration and read_depth shaders, so those are fixed.
    bool shader = g_str_has_prefix(file->name, "shaders/") &&
                  !strstr(file->name, "/calibration.") && !strstr(file->name, "/read_depth.");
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
