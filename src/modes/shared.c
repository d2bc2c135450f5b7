// shared: the flyweight pattern. Meshes, materials and types are stored once and bound once. An
// object is only what sets it apart, but that still goes by uniform, so it is still a draw call.
#include "modes/modes.h"
#include "render/lists.h"
#include "render/mode_program.h"

typedef struct {
    const ModeSetup *setup;
    ModeProgram surface;
    GLuint vertex_array;
    ObjectLists lists; // of Object
} Shared;

static uint64_t estimate(const ModeSetup *setup) {
    return (setup->counts.cubes + setup->world->props.count) * sizeof(Object);
}

static bool update_chunk(void *mode, size_t slot, const Vector *objects) {
    Shared *shared = mode;
    Vector *list = lists_of_chunk(&shared->lists, slot);
    return list && vector_assign(list, objects->items, objects->count);
}

static bool update_props(void *mode) {
    Shared *shared = mode;
    const Vector *props = &shared->setup->world->props;
    return vector_assign(&shared->lists.props, props->items, props->count);
}

static void draw(void *mode, const Camera *camera) {
    Shared *shared = mode;
    const GpuFlyweights *flyweights = shared->setup->flyweights;
    surface_use(&shared->surface, camera);
    gpu_flyweights_bind(flyweights);
    glBindVertexArray(shared->vertex_array);
    for (size_t l = 0; l < lists_count(&shared->lists); l++) {
        const Vector *list = lists_at(&shared->lists, l);
        for (size_t i = 0; i < list->count; i++) {
            const Object *object = &VECTOR_AT(list, Object, i);
            VertexRange mesh = flyweights->type_meshes[object->type];
            surface_send_object(&shared->surface, object);
            glDrawArrays(GL_TRIANGLES, mesh.first, mesh.count);
        }
    }
}

static void destroy(void *mode) {
    Shared *shared = mode;
    lists_destroy(&shared->lists);
    glDeleteVertexArrays(1, &shared->vertex_array);
    surface_destroy(&shared->surface);
}

static bool create(void *mode, const ModeSetup *setup, GError **error) {
    Shared *shared = mode;
    shared->setup = setup;
    shared->lists = lists_create(setup->instance_bytes, sizeof(Object));
    shared->vertex_array = mesh_vertex_array(&setup->flyweights->vertices);
    return surface_create(&shared->surface, setup, "shared.vert", NULL, error);
}

const Mode mode_shared = {
    .name = "shared",
    .key = '2',
    .summary = "One mesh, texture and type record for all.",
    .call_per_object = true,
    .shares = true,
    .size = sizeof(Shared),
    .estimate = estimate,
    .create = create,
    .mesher = mesh_objects,
    .record_size = sizeof(Object),
    .update_chunk = update_chunk,
    .update_props = update_props,
    .draw = draw,
    .destroy = destroy,
};
