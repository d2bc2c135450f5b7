// instanced: the objects go into a buffer, and the GPU steps through it. What `shared` sent as
// uniforms before each draw becomes vertex attributes with a divisor, and N draw calls become one.
#include "modes/instanced.h"
#include "modes/modes.h"

// Attributes 0 to 3 belong to the mesh. A mat4 takes four, one for each column.
enum { WORLD_FROM_MODEL = 4, TINT = 8, OCCLUSION_AND_TYPE = 9 };

static uint64_t estimate(const ModeSetup *setup) {
    size_t props = setup->world->props.count * (setup->world->spins.count > 0 ? RING_LENGTH : 1);
    return (setup->counts.cubes + props) * sizeof(Object);
}

static bool update_chunk(void *mode, size_t slot, const Vector *objects) {
    Instanced *instanced = mode;
    return packed_replace(&instanced->cubes, slot, objects->items, objects->count);
}

bool instanced_send_props(Instanced *instanced, const Vector *props) {
    const ModeSetup *setup = instanced->setup;
    ring_upload(&instanced->props, setup->instance_bytes, props->items,
                props->count * sizeof(Object));
    instanced->runs.count = 0;
    Run *run = NULL;
    for (size_t i = 0; i < props->count; i++) {
        VertexRange mesh = setup->flyweights->type_meshes[VECTOR_AT(props, Object, i).type];
        if (!run || run->mesh.first != mesh.first) {
            run = vector_push(&instanced->runs);
            if (!run)
                return false;
            *run = (Run){.mesh = mesh, .first = i};
        }
        run->count++;
    }
    return true;
}

static bool update_props(void *mode) {
    Instanced *instanced = mode;
    return instanced_send_props(instanced, &instanced->setup->world->props);
}

// GL 3.3 cannot start a draw at a given instance, so the attributes are pointed at the first one.
void instanced_point_at(GLuint objects, size_t first) {
    size_t start = first * sizeof(Object);
    glBindBuffer(GL_ARRAY_BUFFER, objects);
    for (size_t column = 0; column < 4; column++)
        glVertexAttribPointer(WORLD_FROM_MODEL + (GLuint)column, 4, GL_FLOAT, GL_FALSE,
                              sizeof(Object), buffer_offset(start + column * sizeof(vec4s)));
    glVertexAttribPointer(TINT, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Object),
                          buffer_offset(start + offsetof(Object, tint)));
    glVertexAttribIPointer(OCCLUSION_AND_TYPE, 4, GL_UNSIGNED_SHORT, sizeof(Object),
                           buffer_offset(start + offsetof(Object, occlusion)));
}

void instanced_begin(const Instanced *instanced, const Camera *camera) {
    surface_use(&instanced->surface, camera);
    gpu_flyweights_bind(instanced->setup->flyweights);
    glBindVertexArray(instanced->vertex_array);
}

// One call, unless --batch asks for a point on the way from one to N.
static void draw_run(const Instanced *instanced, GLuint objects, Run run) {
    size_t batch =
        instanced->setup->settings.batch > 0 ? instanced->setup->settings.batch : run.count;
    for (size_t done = 0; done < run.count; done += batch) {
        instanced_point_at(objects, run.first + done);
        glDrawArraysInstanced(GL_TRIANGLES, run.mesh.first, run.mesh.count,
                              (GLsizei)MIN(batch, run.count - done));
    }
}

static void draw(void *mode, const Camera *camera) {
    Instanced *instanced = mode;
    instanced_begin(instanced, camera);
    draw_run(instanced, instanced->cubes.buffer.id,
             (Run){CUBE_VERTICES, 0, instanced->cubes.count});
    for (size_t i = 0; i < instanced->runs.count; i++)
        draw_run(instanced, ring_newest(&instanced->props), VECTOR_AT(&instanced->runs, Run, i));
}

static void destroy(void *mode) {
    Instanced *instanced = mode;
    glDeleteVertexArrays(1, &instanced->vertex_array);
    packed_destroy(&instanced->cubes);
    ring_destroy(&instanced->props);
    vector_free(&instanced->runs);
    surface_destroy(&instanced->surface);
}

static bool create(void *mode, const ModeSetup *setup, GError **error) {
    Instanced *instanced = mode;
    instanced->setup = setup;
    instanced->cubes = packed_create(setup->instance_bytes, sizeof(Object), setup->counts.cubes);
    instanced->runs = VECTOR_OF(Run, setup->shared_bytes);
    instanced->vertex_array = mesh_vertex_array(&setup->flyweights->vertices);
    // A divisor of 1 moves an attribute on once for each instance, instead of for each vertex.
    for (GLuint attribute = WORLD_FROM_MODEL; attribute <= OCCLUSION_AND_TYPE; attribute++) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
    }
    return surface_create(&instanced->surface, setup, "instanced.vert", NULL, error);
}

const Mode mode_instanced = {
    .name = "instanced",
    .key = '3',
    .summary = "Transforms go in a buffer. One call draws them all.",
    .shares = true,
    .size = sizeof(Instanced),
    .estimate = estimate,
    .create = create,
    .mesher = mesh_objects,
    .record_size = sizeof(Object),
    .update_chunk = update_chunk,
    .update_props = update_props,
    .draw = draw,
    .destroy = destroy,
};
