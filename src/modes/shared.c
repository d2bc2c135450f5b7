// Mode 2, shared: the flyweight pattern. Its shader is shaders/shared.vert.
//
// Each mesh, material and terrain type is stored once, and bound once. Such a shared record is
// called a flyweight. An Object holds only its extrinsic state, and the id of its flyweight. That
// data is sent as uniforms. A uniform cannot change during a draw call, so each object still needs
// a draw call of its own.
#include "render/gpu_flyweights.h"
#include "render/mode_program.h"
#include "render/object_lists.h"

// The numbers of the attributes. They match the `layout(location = ...)` lines in the shader.
enum { POSITION, NORMAL, UV, VERTEX_COLOUR };

typedef struct {
    const ModeSetup *setup;
    GLuint vertex_array; // remembers which buffer and layout each attribute has
    ObjectLists lists;   // of Object
    GLint world_from_model, tint, occlusion_and_type; // the locations of uniforms
    Colour last_tint;
} State;

// ---- 1. Set up. This runs once.

// Tells the bound vertex array where each field of a Vertex is in `vertex_buffer`.
static void describe_vertices(GLuint vertex_buffer) {
    const GLsizei stride = sizeof(Vertex); // the bytes from one vertex to the next
    glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer);
    glVertexAttribPointer(POSITION, 3, GL_FLOAT, GL_FALSE, stride,
                          (void *)offsetof(Vertex, position));
    glVertexAttribPointer(NORMAL, 3, GL_FLOAT, GL_FALSE, stride, (void *)offsetof(Vertex, normal));
    glVertexAttribPointer(UV, 2, GL_FLOAT, GL_FALSE, stride, (void *)offsetof(Vertex, uv));
    // GL_TRUE turns each byte from 0 to 255 into a float from 0 to 1.
    glVertexAttribPointer(VERTEX_COLOUR, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                          (void *)offsetof(Vertex, colour));
    for (GLuint attribute = POSITION; attribute <= VERTEX_COLOUR; attribute++)
        glEnableVertexAttribArray(attribute);
}

static void create(void *state, const ModeSetup *setup) {
    State *mode = state;
    mode->setup = setup;
    glGenVertexArrays(1, &mode->vertex_array);
    glBindVertexArray(mode->vertex_array);
    describe_vertices(setup->flyweights->vertices.id); // this one buffer holds all the meshes
    mode->lists = lists_create(setup->instance_bytes, sizeof(Object));
}

static void find_uniforms(void *state, GLuint program) {
    State *mode = state;
    mode->world_from_model = glGetUniformLocation(program, "world_from_model");
    mode->tint = glGetUniformLocation(program, "tint");
    mode->occlusion_and_type = glGetUniformLocation(program, "occlusion_and_type");
    mode->last_tint = (Colour){0}; // the uniforms of a new program start at zero
}

// ---- 2. Upload. This runs when objects are loaded or changed.
// Cubes arrive in chunks. A chunk is a part of the world's grid, and `slot` is its number.
// Props are the objects that are not on the grid, such as trees.

// Nothing goes to the GPU yet. The objects wait in lists on the CPU until they are drawn.
static bool update_chunk(void *state, size_t slot, const Vector *cubes) {
    State *mode = state;
    Vector *list = lists_of_chunk(&mode->lists, slot);
    return list && vector_assign(list, cubes->items, cubes->count);
}

static bool update_props(void *state, const Vector *props) {
    State *mode = state;
    return vector_assign(&mode->lists.props, props->items, props->count);
}

// ---- 3. Draw. This runs in every frame.

// Sends an object's extrinsic state to the shader, as uniforms.
static void send_uniforms(State *mode, const Object *object) {
    glUniformMatrix4fv(mode->world_from_model, 1, GL_FALSE,
                       (const float *)object->world_from_model);
    const uint8_t *sides = object->occlusion; // six bytes, which are sent in pairs
    glUniform4ui(mode->occlusion_and_type, sides[0] | sides[1] << 8, sides[2] | sides[3] << 8,
                 sides[4] | sides[5] << 8, object->type);
    // A uniform keeps its value, and most objects have the same tint as the object before them.
    if (colour_to_word(object->tint) != colour_to_word(mode->last_tint)) {
        glUniform4fv(mode->tint, 1, colour_to_unit(object->tint).raw);
        mode->last_tint = object->tint;
    }
}

static void draw(void *state, const Camera *camera) {
    State *mode = state;
    const ModeSetup *setup = mode->setup;
    mode_program_use(setup->program, camera); // glUseProgram, and the camera's uniforms
    gpu_flyweights_bind(setup->flyweights);   // glBindTexture, for all the textures and materials
    glBindVertexArray(mode->vertex_array);
    for (size_t n = 0; n < lists_count(&mode->lists); n++) {
        const Vector *list = lists_at(&mode->lists, n);
        for (size_t i = 0; i < list->count; i++) {
            const Object *object = &VECTOR_AT(list, Object, i);
            VertexRange mesh = setup->flyweights->mesh_of_type[object->type];
            send_uniforms(mode, object);
            glDrawArrays(GL_TRIANGLES, mesh.first, mesh.count);
        }
    }
}

// ---- Clean up, and describe the mode to the renderer.

static void destroy(void *state) {
    State *mode = state;
    glDeleteVertexArrays(1, &mode->vertex_array);
    lists_destroy(&mode->lists);
}

static uint64_t estimate_bytes(const ModeSetup *setup) {
    return (setup->counts.cubes + setup->prop_count) * sizeof(Object);
}

const Mode mode_shared = {
    .name = "shared",
    .key = '2',
    .summary = "Objects share their meshes, textures and types.",
    .vertex_shader = "shared.vert",
    .call_per_object = true,
    .shares = true,
    .estimate_bytes = estimate_bytes,
    .state_size = sizeof(State),
    .create = create,
    .find_uniforms = find_uniforms,
    .mesher = mesh_objects,
    .record_size = sizeof(Object),
    .update_chunk = update_chunk,
    .update_props = update_props,
    .draw = draw,
    .destroy = destroy,
};
