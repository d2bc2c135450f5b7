#include "gfx/trace.h"

#include "base/text.h"

#include "platform/gl.h"

#define NAMED(value)                                                                               \
    { value, #value }

static ShortText name_of(GLenum value) {
    static const struct {
        GLenum value;
        const char *name;
    } names[] = {
        NAMED(GL_TRIANGLES),
        NAMED(GL_TRIANGLE_STRIP),
        NAMED(GL_FLOAT),
        NAMED(GL_BYTE),
        NAMED(GL_UNSIGNED_BYTE),
        NAMED(GL_UNSIGNED_SHORT),
        NAMED(GL_UNSIGNED_INT),
        NAMED(GL_ARRAY_BUFFER),
        NAMED(GL_ELEMENT_ARRAY_BUFFER),
        NAMED(GL_COPY_WRITE_BUFFER),
        NAMED(GL_DRAW_INDIRECT_BUFFER),
        NAMED(GL_TEXTURE_2D_ARRAY),
        NAMED(GL_TEXTURE_2D),
        NAMED(GL_FRAMEBUFFER),
        NAMED(GL_DEPTH_TEST),
        NAMED(GL_CULL_FACE),
        NAMED(GL_BLEND),
        NAMED(GL_LESS),
        NAMED(GL_ALWAYS),
        NAMED(GL_ZERO),
        NAMED(GL_ONE),
        NAMED(GL_SRC_ALPHA),
        NAMED(GL_ONE_MINUS_SRC_ALPHA),
        NAMED(GL_STREAM_DRAW),
        NAMED(GL_STATIC_DRAW),
    };
    ShortText text;
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (names[i].value == value) {
            g_strlcpy(text.text, names[i].name, sizeof text.text);
            return text;
        }
    g_snprintf(text.text, sizeof text.text, "0x%x", value);
    return text;
}

enum { CLEAR_BOTH = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, MAX_UNIFORMS = 32 };

#define E(value) name_of(value).text
#define OFFSET(pointer) ((unsigned long)(uintptr_t)(pointer))

// Each row is a function that a mode calls in a frame: its parameters, and how to print them.
// tests/program/apitrace.sh fails if one is missing.
// clang-format off
#define EACH_CALL(X) \
    X(BindFramebuffer, (GLenum a, GLuint b), (a, b), "%s, %u", E(a), b) \
    X(Viewport, (GLint a, GLint b, GLsizei c, GLsizei d), (a, b, c, d), "%d, %d, %d, %d", a, b, c, d) \
    X(ClearColor, (GLfloat a, GLfloat b, GLfloat c, GLfloat d), (a, b, c, d), "%.2f, %.2f, %.2f, %g", a, b, c, d) \
    X(Clear, (GLbitfield a), (a), "%s", a == CLEAR_BOTH ? "GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT" : E(a)) \
    X(Enable, (GLenum a), (a), "%s", E(a)) \
    X(Disable, (GLenum a), (a), "%s", E(a)) \
    X(DepthFunc, (GLenum a), (a), "%s", E(a)) \
    X(BlendFuncSeparate, (GLenum a, GLenum b, GLenum c, GLenum d), (a, b, c, d), "%s, %s, %s, %s", E(a), E(b), E(c), E(d)) \
    X(UseProgram, (GLuint a), (a), "%u", read_uniform_names(a)) \
    X(Uniform1f, (GLint a, GLfloat b), (a, b), "%s, %.4g", uniform_name(a), b) \
    X(Uniform2f, (GLint a, GLfloat b, GLfloat c), (a, b, c), "%s, %.4g, %.4g", uniform_name(a), b, c) \
    X(Uniform3fv, (GLint a, GLsizei b, const GLfloat *c), (a, b, c), "%s, %d, {%.4g, %.4g, %.4g}", uniform_name(a), b, c[0], c[1], c[2]) \
    X(Uniform4fv, (GLint a, GLsizei b, const GLfloat *c), (a, b, c), "%s, %d, {%.2g, %.2g, %.2g, %.2g}", uniform_name(a), b, c[0], c[1], c[2], c[3]) \
    X(Uniform4ui, (GLint a, GLuint b, GLuint c, GLuint d, GLuint e), (a, b, c, d, e), "%s, %u, %u, %u, %u", uniform_name(a), b, c, d, e) \
    X(Uniform4uiv, (GLint a, GLsizei b, const GLuint *c), (a, b, c), "%s, %d, {0x%x, 0x%x, 0x%x, 0x%x}", uniform_name(a), b, c[0], c[1], c[2], c[3]) \
    X(UniformMatrix4fv, (GLint a, GLsizei b, GLboolean c, const GLfloat *d), (a, b, c, d), "%s, %d, %d, {... %.5g, %.5g, %.5g, %.5g}", uniform_name(a), b, c, d[12], d[13], d[14], d[15]) \
    X(ActiveTexture, (GLenum a), (a), "GL_TEXTURE%u", a - GL_TEXTURE0) \
    X(BindTexture, (GLenum a, GLuint b), (a, b), "%s, %u", E(a), b) \
    X(BindVertexArray, (GLuint a), (a), "%u", a) \
    X(BindBuffer, (GLenum a, GLuint b), (a, b), "%s, %u", E(a), b) \
    X(GenBuffers, (GLsizei a, GLuint *b), (a, b), "%d, ...", a) \
    X(DeleteBuffers, (GLsizei a, const GLuint *b), (a, b), "%d, {%u}", a, *b) \
    X(BufferData, (GLenum a, GLsizeiptr b, const void *c, GLenum d), (a, b, c, d), "%s, %ld, %s, %s", E(a), (long)b, c ? "..." : "NULL", E(d)) \
    X(BufferSubData, (GLenum a, GLintptr b, GLsizeiptr c, const void *d), (a, b, c, d), "%s, %ld, %ld, ...", E(a), (long)b, (long)c) \
    X(VertexAttribPointer, (GLuint a, GLint b, GLenum c, GLboolean d, GLsizei e, const void *f), (a, b, c, d, e, f), "%u, %d, %s, %d, %d, %lu", a, b, E(c), d, e, OFFSET(f)) \
    X(VertexAttribIPointer, (GLuint a, GLint b, GLenum c, GLsizei d, const void *e), (a, b, c, d, e), "%u, %d, %s, %d, %lu", a, b, E(c), d, OFFSET(e)) \
    X(DrawArrays, (GLenum a, GLint b, GLsizei c), (a, b, c), "%s, %d, %d", E(a), b, c) \
    X(DrawArraysInstanced, (GLenum a, GLint b, GLsizei c, GLsizei d), (a, b, c, d), "%s, %d, %d, %d", E(a), b, c, d) \
    X(DrawElements, (GLenum a, GLsizei b, GLenum c, const void *d), (a, b, c, d), "%s, %d, %s, %lu", E(a), b, E(c), OFFSET(d)) \
    X(MultiDrawArrays, (GLenum a, const GLint *b, const GLsizei *c, GLsizei d), (a, b, c, d), "%s, {%d, ...}, {%d, ...}, %d", E(a), *b, *c, d) \
    X(MultiDrawArraysIndirect, (GLenum a, const void *b, GLsizei c, GLsizei d), (a, b, c, d), "%s, %lu, %d, %d", E(a), OFFSET(b), c, d)
// clang-format on

#define DECLARE(name, ...) __typeof__(gl##name) name; // NOLINT(bugprone-macro-parentheses)

// This is static, because a GL call has no argument that could point to it.
static struct {
    TraceListener listener;
    void *context;
    GLint uniform_count, locations[MAX_UNIFORMS]; // of the program in use
    ShortText uniforms[MAX_UNIFORMS];
    EACH_CALL(DECLARE)
} tracer;

static GLuint read_uniform_names(GLuint program) {
    glGetProgramiv(program, GL_ACTIVE_UNIFORMS, &tracer.uniform_count);
    tracer.uniform_count = MIN(tracer.uniform_count, MAX_UNIFORMS);
    for (GLint i = 0; i < tracer.uniform_count; i++) {
        glGetActiveUniform(program, i, sizeof(ShortText), NULL, &(GLint){0}, &(GLenum){0},
                           tracer.uniforms[i].text);
        tracer.locations[i] = glGetUniformLocation(program, tracer.uniforms[i].text);
    }
    return program;
}

// A uniform that the shaders do not use has the location -1.
static const char *uniform_name(GLint location) {
    for (GLint i = 0; i < tracer.uniform_count; i++)
        if (tracer.locations[i] == location)
            return tracer.uniforms[i].text;
    return "-1";
}

G_GNUC_PRINTF(2, 3) static void report(const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    tracer.listener(tracer.context, name, strstr(name, "Draw") != NULL, format, arguments);
    va_end(arguments);
}

void trace_format(const char *name, const char *format, va_list arguments, char *text,
                  size_t room) {
    char inside[128];
    g_vsnprintf(inside, sizeof inside, format, arguments);
    g_snprintf(text, (gulong)room, "%s(%s)", name, inside);
}

#define DEFINE(name, parameters, arguments, ...)                                                   \
    static void GLAD_API_PTR traced_##name parameters {                                            \
        report("gl" #name, __VA_ARGS__);                                                           \
        tracer.name arguments;                                                                     \
    }
#define INSERT(name, ...) tracer.name = gl##name, gl##name = traced_##name;
#define REMOVE(name, ...) gl##name = tracer.name;

EACH_CALL(DEFINE)

void trace_start(TraceListener listener, void *context) {
    tracer.listener = listener;
    tracer.context = context;
    EACH_CALL(INSERT)
}

void trace_stop(void) {
    EACH_CALL(REMOVE)
}
