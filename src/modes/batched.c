// Mode 4, batched: a single draw call without instancing. This is also called static batching.
//
// The CPU moves every vertex of every object into place, and "bakes" them all into one large mesh.
// No mesh is shared, so the mode needs as much memory as one mesh per object. An object that moves
// must be baked and uploaded again.
#include "gfx/packed.h"
#include "modes/modes.h"
#include "render/gpu_flyweights.h"
#include "render/mode_program.h"
#include "world/world.h"

typedef struct {
    vec3s position;
    vec2s uv;
    int8_t normal[4];
    Colour colour;                     // the object's tint times the vertex's colour
    uint8_t type_submesh_occlusion[4]; // the type id takes two bytes, the low byte first
} BakedVertex;

static_assert(sizeof(BakedVertex) == 32, "the docs quote this size");

typedef struct {
    const ModeSetup *setup;
    GLuint vertex_array;
    PackedBuffer still; // "chunk" 0 holds the props unless they move; the real chunks follow
    BufferRing moving;
    size_t moving_count;
    Vector baked;
} State;

static const Mesh *mesh_of(const ModeSetup *setup, const Object *object) {
    return flyweights_get(&setup->world->flyweights, object->type).mesh;
}

static size_t count_vertices(const ModeSetup *setup, const Vector *objects) {
    size_t count = 0;
    for (size_t i = 0; i < objects->count; i++)
        count += mesh_of(setup, &VECTOR_AT(objects, Object, i))->vertex_count;
    return count;
}

static bool props_move(const ModeSetup *setup) {
    return setup->world->spins.count > 0;
}

static void create(void *state, const ModeSetup *setup) {
    State *mode = state;
    size_t vertices = setup->counts.cubes * CUBE_VERTICES.count +
                      (props_move(setup) ? 0 : count_vertices(setup, &setup->world->props));
    mode->setup = setup;
    mode->still = packed_create(
        buffer_create(setup->instance_bytes, vertices * sizeof(BakedVertex), NULL, GL_STATIC_DRAW),
        sizeof(BakedVertex));
    mode->baked = VECTOR_OF(BakedVertex, setup->instance_bytes);
    glGenVertexArrays(1, &mode->vertex_array);
    glBindVertexArray(mode->vertex_array);
    for (GLuint attribute = 0; attribute <= 4; attribute++)
        glEnableVertexAttribArray(attribute);
}

static void bake_object(const Object *object, const Mesh *mesh, BakedVertex *out) {
    mat4s world_from_model = object_matrix(object);
    Colour tint = object->tint;
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const Vertex *vertex = &mesh->vertices[i];
        Colour own = vertex->colour;
        vec3s normal =
            glms_vec3_scale_as(glms_mat4_mulv3(world_from_model, vertex->normal, 0), 127);
        out[i] = (BakedVertex){
            .position = glms_mat4_mulv3(world_from_model, vertex->position, 1),
            .uv = vertex->uv,
            .normal = {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z},
            .colour = {(uint8_t)(tint.r * own.r / 255), (uint8_t)(tint.g * own.g / 255),
                       (uint8_t)(tint.b * own.b / 255), tint.a},
            // Only cubes have occlusion. Each side of a cube has six vertices.
            .type_submesh_occlusion = {(uint8_t)object->type, (uint8_t)(object->type >> 8), own.a,
                                       object->occlusion[i / 6 % FACINGS]},
        };
    }
}

static bool bake(State *mode, const Vector *objects) {
    Vector *baked = &mode->baked;
    baked->count = 0;
    if (!vector_reserve(baked, count_vertices(mode->setup, objects)))
        return false;
    for (size_t i = 0; i < objects->count; i++) {
        const Object *object = &VECTOR_AT(objects, Object, i);
        const Mesh *mesh = mesh_of(mode->setup, object);
        bake_object(object, mesh, &VECTOR_AT(baked, BakedVertex, baked->count));
        baked->count += mesh->vertex_count;
    }
    return true;
}

static bool update_chunk(void *state, size_t slot, const Vector *objects) {
    State *mode = state;
    return bake(mode, objects) && packed_replace(&mode->still, 1 + slot, &mode->baked);
}

static bool update_props(void *state, const Vector *props) {
    State *mode = state;
    const Vector *baked = &mode->baked;
    if (!bake(mode, props))
        return false;
    if (!props_move(mode->setup))
        return packed_replace(&mode->still, 0, baked);
    ring_upload(&mode->moving, mode->setup->instance_bytes, baked->items,
                baked->count * sizeof(BakedVertex));
    mode->moving_count = baked->count;
    return true;
}

static void trim(void *state) {
    State *mode = state;
    if (!props_move(mode->setup))
        vector_free(&mode->baked);
}

static void draw_vertices(GLuint buffer, size_t count) {
    if (count == 0)
        return;
    const GLsizei stride = sizeof(BakedVertex);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, stride,
                          (void *)offsetof(BakedVertex, position));
    glVertexAttribPointer(1, 4, GL_BYTE, GL_FALSE, stride, (void *)offsetof(BakedVertex, normal));
    glVertexAttribPointer(2, 2, GL_FLOAT, GL_FALSE, stride, (void *)offsetof(BakedVertex, uv));
    glVertexAttribPointer(3, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                          (void *)offsetof(BakedVertex, colour));
    glVertexAttribIPointer(4, 4, GL_UNSIGNED_BYTE, stride,
                           (void *)offsetof(BakedVertex, type_submesh_occlusion));
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)count);
}

static void draw(void *state, const Camera *camera) {
    State *mode = state;
    mode_program_use(mode->setup->program, camera);
    gpu_flyweights_bind(mode->setup->flyweights);
    glBindVertexArray(mode->vertex_array);
    draw_vertices(mode->still.buffer.id, mode->still.count);
    draw_vertices(ring_newest(&mode->moving), mode->moving_count);
}

static void destroy(void *state) {
    State *mode = state;
    glDeleteVertexArrays(1, &mode->vertex_array);
    packed_destroy(&mode->still);
    ring_destroy(&mode->moving);
    vector_free(&mode->baked);
}

static uint64_t estimate_bytes(const ModeSetup *setup) {
    uint64_t copies_of_props = 1 + (props_move(setup) ? RING_LENGTH : 1);
    return sizeof(BakedVertex) * (setup->counts.cubes * CUBE_VERTICES.count +
                                  copies_of_props * count_vertices(setup, &setup->world->props));
}

const Mode mode_batched = {
    .name = "batched",
    .key = '4',
    .summary = "All objects are copied into one large mesh.",
    .vertex_shader = "batched.vert",
    .shares = true, // it shares the textures, because one mesh can use only one atlas
    .estimate_bytes = estimate_bytes,
    .state_size = sizeof(State),
    .create = create,
    .mesher = mesh_objects,
    .record_size = sizeof(Object),
    .update_chunk = update_chunk,
    .update_props = update_props,
    .trim = trim,
    .draw = draw,
    .destroy = destroy,
};
