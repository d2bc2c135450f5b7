#include "gfx/calls.h"

#include "platform/gl.h"
#include <stdbool.h>

// Static because the loader's pointers are: a GL call carries nothing else to count into.
static CallCounts counts;
static DrawFilter filter;
static void *filter_context;

static struct {
    PFNGLDRAWARRAYSPROC draw_arrays;
    PFNGLDRAWARRAYSINSTANCEDPROC draw_arrays_instanced;
    PFNGLDRAWELEMENTSBASEVERTEXPROC draw_elements;
    PFNGLMULTIDRAWELEMENTSBASEVERTEXPROC multi_draw_elements;
    PFNGLMULTIDRAWARRAYSINDIRECTPROC multi_draw_indirect;
    PFNGLBUFFERDATAPROC buffer_data;
    PFNGLBUFFERSUBDATAPROC buffer_sub_data;
} real;

void calls_filter(DrawFilter next, void *context) {
    filter = next;
    filter_context = context;
}

// Counts a draw call, and cuts down its arguments if the filter says so. False to leave it out.
static bool admit(uint64_t instances, uint64_t triangles, GLsizei *vertices, GLsizei *repeats) {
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
    if (admit(1, triangles_in(primitive, count), &count, &(GLsizei){1}))
        real.draw_arrays(primitive, first, count);
}

static void GLAD_API_PTR draw_arrays_instanced(GLenum primitive, GLint first, GLsizei count,
                                               GLsizei instances) {
    if (admit(instances, triangles_in(primitive, count) * instances, &count, &instances))
        real.draw_arrays_instanced(primitive, first, count, instances);
}

static void GLAD_API_PTR draw_elements(GLenum primitive, GLsizei count, GLenum type,
                                       const void *offset, GLint base) {
    if (admit(count / 6, count / 3, &count, &(GLsizei){1}))
        real.draw_elements(primitive, count, type, offset, base);
}

static void GLAD_API_PTR multi_draw_elements(GLenum primitive, const GLsizei *count, GLenum type,
                                             const void *const *offsets, GLsizei draws,
                                             const GLint *bases) {
    uint64_t indices = 0;
    for (GLsizei i = 0; i < draws; i++)
        indices += count[i];
    GLsizei first = count[0];
    if (admit(indices / 6, indices / 3, &first, &draws))
        real.multi_draw_elements(primitive, draws == 1 ? &first : count, type, offsets, draws,
                                 bases);
}

static void GLAD_API_PTR multi_draw_indirect(GLenum primitive, const void *offset, GLsizei draws,
                                             GLsizei stride) {
    if (admit(draws, 0, &(GLsizei){0}, &draws))
        real.multi_draw_indirect(primitive, offset, draws, stride);
}

void calls_add_triangles(uint64_t triangles) {
    counts.triangles += triangles;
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

#define WATCH(pointer, watcher)                                                                    \
    (real.watcher = (pointer) == (watcher) ? real.watcher : (pointer), (pointer) = (watcher))

void calls_watch(void) {
    WATCH(glDrawArrays, draw_arrays);
    WATCH(glDrawArraysInstanced, draw_arrays_instanced);
    WATCH(glDrawElementsBaseVertex, draw_elements);
    WATCH(glMultiDrawElementsBaseVertex, multi_draw_elements);
    WATCH(glMultiDrawArraysIndirect, multi_draw_indirect);
    WATCH(glBufferData, buffer_data);
    WATCH(glBufferSubData, buffer_sub_data);
}

CallCounts calls_reset(void) {
    CallCounts taken = counts;
    counts = (CallCounts){0};
    return taken;
}
