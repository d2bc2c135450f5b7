#include "render/prop_renderer.h"

#include <glib.h>

// The attributes of shaders/instanced.vert. modes/instanced.c explains them.
enum { POSITION, NORMAL, UV, VERTEX_COLOUR, WORLD_FROM_MODEL, TINT = 8, OCCLUSION_AND_TYPE };

PropRenderer prop_renderer_create(const ModeSetup *setup, const ModeProgram *program) {
    PropRenderer renderer = {setup, program, .runs = VECTOR_OF(MeshRun, setup->shared_bytes)};
    glGenVertexArrays(1, &renderer.vertex_array);
    glBindVertexArray(renderer.vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, setup->flyweights->vertices.id);
    const GLsizei stride = sizeof(Vertex);
    glVertexAttribPointer(POSITION, 3, GL_FLOAT, GL_FALSE, stride,
                          (void *)offsetof(Vertex, position));
    glVertexAttribPointer(NORMAL, 3, GL_FLOAT, GL_FALSE, stride, (void *)offsetof(Vertex, normal));
    glVertexAttribPointer(UV, 2, GL_FLOAT, GL_FALSE, stride, (void *)offsetof(Vertex, uv));
    glVertexAttribPointer(VERTEX_COLOUR, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                          (void *)offsetof(Vertex, colour));
    for (GLuint attribute = POSITION; attribute <= OCCLUSION_AND_TYPE; attribute++) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, attribute >= WORLD_FROM_MODEL);
    }
    return renderer;
}

void prop_renderer_destroy(PropRenderer *renderer) {
    glDeleteVertexArrays(1, &renderer->vertex_array);
    ring_destroy(&renderer->buffers);
    vector_free(&renderer->runs);
}

bool prop_renderer_upload(PropRenderer *renderer, const Vector *props) {
    const ModeSetup *setup = renderer->setup;
    ring_upload(&renderer->buffers, setup->instance_bytes, props->items,
                props->count * sizeof(Object));
    renderer->runs.count = 0;
    MeshRun *run = NULL;
    for (size_t i = 0; i < props->count; i++) {
        VertexRange mesh = setup->flyweights->mesh_of_type[VECTOR_AT(props, Object, i).type];
        if (!run || run->mesh.first != mesh.first) {
            run = vector_push(&renderer->runs);
            if (!run)
                return false;
            *run = (MeshRun){.mesh = mesh, .first = i};
        }
        run->count++;
    }
    return true;
}

// OpenGL 3.3 cannot start a draw call at a given instance, so the attributes start there instead.
static void point_at_instance(GLuint buffer, size_t first) {
    const GLsizei stride = sizeof(Object);
    size_t start = first * stride;
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    for (GLuint column = 0; column < 4; column++)
        glVertexAttribPointer(WORLD_FROM_MODEL + column, 4, GL_FLOAT, GL_FALSE, stride,
                              buffer_offset(start + column * sizeof(vec4s)));
    glVertexAttribPointer(TINT, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                          buffer_offset(start + offsetof(Object, tint)));
    glVertexAttribIPointer(OCCLUSION_AND_TYPE, 4, GL_UNSIGNED_SHORT, stride,
                           buffer_offset(start + offsetof(Object, occlusion)));
}

void prop_renderer_bind_instances(const PropRenderer *renderer, GLuint buffer) {
    glBindVertexArray(renderer->vertex_array);
    point_at_instance(buffer, 0);
}

static void draw_runs(const PropRenderer *renderer, const Camera *camera, GLuint buffer,
                      const MeshRun *runs, size_t count, size_t batch) {
    if (count == 0)
        return;
    mode_program_use(renderer->program, camera);
    gpu_flyweights_bind(renderer->setup->flyweights);
    glBindVertexArray(renderer->vertex_array);
    for (size_t i = 0; i < count; i++) {
        MeshRun run = runs[i];
        size_t step = batch > 0 ? batch : run.count;
        for (size_t done = 0; done < run.count; done += step) {
            point_at_instance(buffer, run.first + done);
            glDrawArraysInstanced(GL_TRIANGLES, run.mesh.first, run.mesh.count,
                                  (GLsizei)MIN(step, run.count - done));
        }
    }
}

void prop_renderer_draw(const PropRenderer *renderer, const Camera *camera, size_t batch) {
    draw_runs(renderer, camera, ring_newest(&renderer->buffers), renderer->runs.items,
              renderer->runs.count, batch);
}

void prop_renderer_draw_cubes(const PropRenderer *renderer, const Camera *camera,
                              const PackedBuffer *cubes, size_t batch) {
    draw_runs(renderer, camera, cubes->buffer.id, &(MeshRun){CUBE_VERTICES, 0, cubes->count},
              cubes->count > 0, batch);
}
