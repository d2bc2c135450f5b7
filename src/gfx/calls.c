#include "gfx/calls.h"

#include "platform/gl.h"
#include <stdbool.h>

// These are static, because a GL call has no argument that could point to them.
static CallCounts counts;
static DrawFilter filter;
static void *filter_context;

// The watched GL functions, and the name of the function in this file that replaces each of them.
// clang-format off
#define EACH_WATCHED(X) \
    X(glDrawArrays, draw_arrays) X(glDrawArraysInstanced, draw_arrays_instanced) \
    X(glDrawElements, draw_elements) X(glMultiDrawArrays, multi_draw_arrays) \
    X(glMultiDrawArraysIndirect, multi_draw_indirect) X(glBufferData, buffer_data) \
    X(glBufferSubData, buffer_sub_data) X(glTexSubImage2D, tex_sub_image)
// clang-format on
#define DECLARE(function, name) __typeof__(function) name; // NOLINT(bugprone-macro-parentheses)

static struct { EACH_WATCHED(DECLARE) } real;

void calls_filter(DrawFilter next, void *context) {
    filter = next;
    filter_context = context;
}

// Counts a draw call, and applies the filter to its arguments. Returns false to skip the call.
static bool count_draw(uint64_t instances, uint64_t triangles, GLsizei *vertices,
                       GLsizei *repeats) {
    counts.draw_calls++;
    counts.instances += instances;
    counts.triangles += triangles;
    DrawAmount amount = filter ? filter(filter_context) : DRAW_ALL;
    if (amount == DRAW_ONE_TRIANGLE) {
        *vertices = 3;
        *repeats = 1;
    }
    return amount != DRAW_NOTHING;
}

static uint64_t triangles_in(GLenum primitive, GLsizei vertices) {
    return primitive == GL_TRIANGLE_STRIP ? vertices - 2 : vertices / 3;
}

static void GLAD_API_PTR draw_arrays(GLenum primitive, GLint first, GLsizei count) {
    if (count_draw(1, triangles_in(primitive, count), &count, &(GLsizei){1}))
        real.draw_arrays(primitive, first, count);
}

static void GLAD_API_PTR draw_arrays_instanced(GLenum primitive, GLint first, GLsizei count,
                                               GLsizei instances) {
    if (count_draw(instances, triangles_in(primitive, count) * instances, &count, &instances))
        real.draw_arrays_instanced(primitive, first, count, instances);
}

// Only `culled` and `lod` make the next two calls. They draw quads of six vertices.
static void GLAD_API_PTR draw_elements(GLenum primitive, GLsizei count, GLenum type,
                                       const void *offset) {
    if (count_draw(count / 6, count / 3, &count, &(GLsizei){1}))
        real.draw_elements(primitive, count, type, offset);
}

static void GLAD_API_PTR multi_draw_arrays(GLenum primitive, const GLint *firsts,
                                           const GLsizei *sizes, GLsizei draws) {
    uint64_t vertices = 0;
    for (GLsizei i = 0; i < draws; i++)
        vertices += sizes[i];
    GLsizei first_size = sizes[0];
    if (count_draw(vertices / 6, vertices / 3, &first_size, &draws))
        real.multi_draw_arrays(primitive, firsts, draws == 1 ? &first_size : sizes, draws);
}

static void GLAD_API_PTR multi_draw_indirect(GLenum primitive, const void *offset, GLsizei draws,
                                             GLsizei stride) {
    if (count_draw(draws, 0, &(GLsizei){0}, &draws))
        real.multi_draw_indirect(primitive, offset, draws, stride);
}

void calls_add(CallCounts more) {
    counts.draw_calls += more.draw_calls;
    counts.instances += more.instances;
    counts.triangles += more.triangles;
}

static void GLAD_API_PTR buffer_data(GLenum target, GLsizeiptr size, const void *data,
                                     GLenum usage) {
    counts.upload_bytes += data ? size : 0;
    real.buffer_data(target, size, data, usage);
}

static void GLAD_API_PTR buffer_sub_data(GLenum target, GLintptr offset, GLsizeiptr size,
                                         const void *data) {
    counts.upload_bytes += size;
    real.buffer_sub_data(target, offset, size, data);
}

// Only data textures are written with this function.
static void GLAD_API_PTR tex_sub_image(GLenum target, GLint level, GLint x, GLint y, GLsizei width,
                                       GLsizei height, GLenum channels, GLenum type,
                                       const void *texels) {
    counts.upload_bytes += (uint64_t)width * height * (channels == GL_RG_INTEGER ? 8 : 16);
    real.tex_sub_image(target, level, x, y, width, height, channels, type, texels);
}

#define WATCH(function, name)                                                                      \
    real.name = (function) == (name) ? real.name : (function), (function) = (name);

void calls_watch(void){EACH_WATCHED(WATCH)}

CallCounts calls_reset(void) {
    CallCounts before = counts;
    counts = (CallCounts){0};
    return before;
}
