// batched: the counter-example. Every object's vertices are moved into place on the CPU and baked
// into one big mesh. That is one draw call too, but no mesh is shared: it costs the bytes of N
// meshes, and whatever moves must be baked again.
#include "gfx/packed.h"
#include "modes/modes.h"
#include "render/mode_program.h"

typedef struct {
    vec3s position;
    vec2s uv;
    int8_t normal[4];
    Colour colour;                  // the object's tint times the mesh's paint
    uint8_t type_part_occlusion[4]; // the type takes two, low byte first
} BakedVertex;

static_assert(sizeof(BakedVertex) == 32, "the docs quote this size");

typedef struct {
    const ModeSetup *setup;
    ModeProgram surface;
    GLuint vertex_array;
    PackedBuffer still; // owner 0 is the props, unless they move; owner 1 + slot is a chunk
    BufferRing moving;
    size_t moving_count;
    Vector baked;
} Batched;

static const Mesh *mesh_of(const ModeSetup *setup, const Object *object) {
    return flyweights_of(&setup->world->flyweights, object->type).mesh;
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

static uint64_t estimate(const ModeSetup *setup) {
    uint64_t copies_of_props = 1 + (props_move(setup) ? RING_LENGTH : 1);
    return sizeof(BakedVertex) * (setup->counts.cubes * CUBE_VERTICES.count +
                                  copies_of_props * count_vertices(setup, &setup->world->props));
}

static void bake_object(const Object *object, const Mesh *mesh, BakedVertex *out) {
    mat4s world_from_model = object_matrix(object);
    Colour tint = object->tint;
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const Vertex *vertex = &mesh->vertices[i];
        Colour paint = vertex->colour;
        vec3s normal =
            glms_vec3_scale_as(glms_mat4_mulv3(world_from_model, vertex->normal, 0), 127);
        out[i] = (BakedVertex){
            .position = glms_mat4_mulv3(world_from_model, vertex->position, 1),
            .uv = vertex->uv,
            .normal = {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z},
            .colour = {(uint8_t)(tint.r * paint.r / 255), (uint8_t)(tint.g * paint.g / 255),
                       (uint8_t)(tint.b * paint.b / 255), tint.a},
            // Only cubes have occlusion, and their vertices come six to a side.
            .type_part_occlusion = {(uint8_t)object->type, (uint8_t)(object->type >> 8), paint.a,
                                    object->occlusion[i / 6 % FACINGS]},
        };
    }
}

static bool bake(Batched *batched, const Vector *objects) {
    Vector *baked = &batched->baked;
    baked->count = 0;
    if (!vector_reserve(baked, count_vertices(batched->setup, objects)))
        return false;
    for (size_t i = 0; i < objects->count; i++) {
        const Object *object = &VECTOR_AT(objects, Object, i);
        const Mesh *mesh = mesh_of(batched->setup, object);
        bake_object(object, mesh, &VECTOR_AT(baked, BakedVertex, baked->count));
        baked->count += mesh->vertex_count;
    }
    return true;
}

static bool update_chunk(void *mode, size_t slot, const Vector *objects) {
    Batched *batched = mode;
    return bake(batched, objects) &&
           packed_replace(&batched->still, 1 + slot, batched->baked.items, batched->baked.count);
}

static bool update_props(void *mode) {
    Batched *batched = mode;
    const Vector *baked = &batched->baked;
    if (!bake(batched, &batched->setup->world->props))
        return false;
    if (!props_move(batched->setup))
        return packed_replace(&batched->still, 0, baked->items, baked->count);
    ring_upload(&batched->moving, batched->setup->instance_bytes, baked->items,
                baked->count * sizeof(BakedVertex));
    batched->moving_count = baked->count;
    return true;
}

static void trim(void *mode) {
    Batched *batched = mode;
    if (!props_move(batched->setup))
        vector_free(&batched->baked);
}

static void draw_vertices(GLuint buffer, size_t count) {
    if (count == 0)
        return;
    const GLsizei stride = sizeof(BakedVertex);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, stride,
                          buffer_offset(offsetof(BakedVertex, position)));
    glVertexAttribPointer(1, 4, GL_BYTE, GL_FALSE, stride,
                          buffer_offset(offsetof(BakedVertex, normal)));
    glVertexAttribPointer(2, 2, GL_FLOAT, GL_FALSE, stride,
                          buffer_offset(offsetof(BakedVertex, uv)));
    glVertexAttribPointer(3, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                          buffer_offset(offsetof(BakedVertex, colour)));
    glVertexAttribIPointer(4, 4, GL_UNSIGNED_BYTE, stride,
                           buffer_offset(offsetof(BakedVertex, type_part_occlusion)));
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)count);
}

static void draw(void *mode, const Camera *camera) {
    Batched *batched = mode;
    surface_use(&batched->surface, camera);
    gpu_flyweights_bind(batched->setup->flyweights);
    glBindVertexArray(batched->vertex_array);
    draw_vertices(batched->still.buffer.id, batched->still.count);
    draw_vertices(ring_newest(&batched->moving), batched->moving_count);
}

static void destroy(void *mode) {
    Batched *batched = mode;
    glDeleteVertexArrays(1, &batched->vertex_array);
    packed_destroy(&batched->still);
    ring_destroy(&batched->moving);
    vector_free(&batched->baked);
    surface_destroy(&batched->surface);
}

static bool create(void *mode, const ModeSetup *setup, GError **error) {
    Batched *batched = mode;
    size_t expected = setup->counts.cubes * CUBE_VERTICES.count +
                      (props_move(setup) ? 0 : count_vertices(setup, &setup->world->props));
    batched->setup = setup;
    batched->still = packed_create(setup->instance_bytes, sizeof(BakedVertex), expected);
    batched->baked = VECTOR_OF(BakedVertex, setup->instance_bytes);
    glGenVertexArrays(1, &batched->vertex_array);
    glBindVertexArray(batched->vertex_array);
    for (GLuint attribute = 0; attribute <= 4; attribute++)
        glEnableVertexAttribArray(attribute);
    return surface_create(&batched->surface, setup, "batched.vert", NULL, error);
}

const Mode mode_batched = {
    .name = "batched",
    .key = '4',
    .summary = "Every object is baked into one big mesh.",
    .shares = true, // the textures, as any baked mesh needs one atlas
    .size = sizeof(Batched),
    .estimate = estimate,
    .create = create,
    .mesher = mesh_objects,
    .record_size = sizeof(Object),
    .update_chunk = update_chunk,
    .update_props = update_props,
    .trim = trim,
    .draw = draw,
    .destroy = destroy,
};
