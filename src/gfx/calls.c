#include "gfx/calls.h"

#include <glad/gl.h>

// Static because the loader's pointers are: a GL call carries nothing else to count into.
static CallCounts counts;

static struct {
    PFNGLDRAWARRAYSPROC draw_arrays;
    PFNGLDRAWARRAYSINSTANCEDPROC draw_arrays_instanced;
    PFNGLDRAWELEMENTSBASEVERTEXPROC draw_elements;
    PFNGLMULTIDRAWELEMENTSBASEVERTEXPROC multi_draw_elements;
    PFNGLMULTIDRAWARRAYSINDIRECTPROC multi_draw_indirect;
    PFNGLBUFFERDATAPROC buffer_data;
    PFNGLBUFFERSUBDATAPROC buffer_sub_data;
} real;

static void count_draw(GLenum primitive, GLsizei vertices, GLsizei instances) {
    uint64_t triangles = primitive == GL_TRIANGLE_STRIP ? vertices - 2 : vertices / 3;
    counts.draw_calls++;
    counts.instances += instances;
    counts.triangles += triangles * instances;
}

static void GLAD_API_PTR draw_arrays(GLenum primitive, GLint first, GLsizei count) {
    count_draw(primitive, count, 1);
    real.draw_arrays(primitive, first, count);
}

static void GLAD_API_PTR draw_arrays_instanced(GLenum primitive, GLint first, GLsizei count,
                                               GLsizei instances) {
    count_draw(primitive, count, instances);
    real.draw_arrays_instanced(primitive, first, count, instances);
}

static void count_quads(GLsizei indices) {
    counts.instances += indices / 6;
    counts.triangles += indices / 3;
}

static void GLAD_API_PTR draw_elements(GLenum primitive, GLsizei count, GLenum type,
                                       const void *offset, GLint base) {
    counts.draw_calls++;
    count_quads(count);
    real.draw_elements(primitive, count, type, offset, base);
}

static void GLAD_API_PTR multi_draw_elements(GLenum primitive, const GLsizei *count, GLenum type,
                                             const void *const *offsets, GLsizei draws,
                                             const GLint *bases) {
    counts.draw_calls++;
    for (GLsizei i = 0; i < draws; i++)
        count_quads(count[i]);
    real.multi_draw_elements(primitive, count, type, offsets, draws, bases);
}

static void GLAD_API_PTR multi_draw_indirect(GLenum primitive, const void *offset, GLsizei draws,
                                             GLsizei stride) {
    counts.draw_calls++;
    counts.instances += draws;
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
    if ((pointer) != (watcher)) {                                                                  \
        real.watcher = (pointer);                                                                  \
        (pointer) = (watcher);                                                                     \
    }

void calls_watch(void){
    WATCH(glDrawArrays, draw_arrays) WATCH(glDrawArraysInstanced, draw_arrays_instanced)
        WATCH(glDrawElementsBaseVertex, draw_elements)
            WATCH(glMultiDrawElementsBaseVertex, multi_draw_elements)
                WATCH(glMultiDrawArraysIndirect, multi_draw_indirect)
                    WATCH(glBufferData, buffer_data) WATCH(glBufferSubData, buffer_sub_data)}

CallCounts calls_take(void) {
    CallCounts taken = counts;
    counts = (CallCounts){0};
    return taken;
}
