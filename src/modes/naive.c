// Mode 1, naive: nothing is shared. Its shader is shaders/naive.vert.
//
// Every object owns a copy of its mesh (the shape), its material (the colour and the texture) and
// its terrain type (rules, such as whether it is solid). This data is called intrinsic state: it is
// the same for all grass. The position is extrinsic state: it differs for each object.
// The mode must bind an object's own copies before it can draw that object.
#include "render/flyweight_copy.h"
#include "render/mode_program.h"
#include "render/object_lists.h"

// The numbers of the attributes. They match the `layout(location = ...)` lines in the shader.
enum { POSITION, NORMAL, UV, VERTEX_COLOUR };

// A heavyweight is an object that carries all of its state itself.
typedef struct {
    Object object;       // extrinsic state: the model matrix and the tint (world/object.h)
    FlyweightCopy copy;  // intrinsic state: the mesh, the material and the terrain type
    Buffer vertices;     // the mesh again, on the GPU
    GLuint vertex_array; // remembers which buffer and layout each attribute has
} Heavyweight;

typedef struct {
    const ModeSetup *setup;
    ObjectLists lists;                                               // of Heavyweight
    GLint world_from_model, tint, occlusion_and_type, own_materials; // the locations of uniforms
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
    mode->lists = lists_create(setup->instance_bytes, sizeof(Heavyweight));
}

static void find_uniforms(void *state, GLuint program) {
    State *mode = state;
    mode->world_from_model = glGetUniformLocation(program, "world_from_model");
    mode->tint = glGetUniformLocation(program, "tint");
    mode->occlusion_and_type = glGetUniformLocation(program, "occlusion_and_type");
    mode->own_materials = glGetUniformLocation(program, "own_materials");
    mode->last_tint = (Colour){0}; // the uniforms of a new program start at zero
}

// ---- 2. Upload. This runs when objects are loaded or changed.
// Cubes arrive in chunks. A chunk is a part of the world's grid, and `slot` is its number.
// Props are the objects that are not on the grid, such as trees.

// Gives one object its own copies, and uploads its mesh into a vertex buffer of its own.
static bool create_heavyweight(const ModeSetup *setup, const Object *object, Heavyweight *own) {
    *own = (Heavyweight){.object = *object};
    if (!flyweight_copy_create(&own->copy, setup, object->type))
        return false;
    size_t bytes = own->copy.mesh->vertex_count * sizeof(Vertex);
    GLuint vertex_buffer = 0;
    glGenBuffers(1, &vertex_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)bytes, own->copy.mesh->vertices, GL_STATIC_DRAW);
    own->vertices = buffer_adopt(setup->instance_bytes, vertex_buffer, bytes); // counts the bytes

    glGenVertexArrays(1, &own->vertex_array);
    glBindVertexArray(own->vertex_array);
    describe_vertices(vertex_buffer);
    return true;
}

// Destroys the heavyweights at the end of a list, until `count` of them are left.
static void shorten(const ModeSetup *setup, Vector *list, size_t count) {
    while (list->count > count) {
        Heavyweight *own = &VECTOR_AT(list, Heavyweight, --list->count);
        glDeleteVertexArrays(1, &own->vertex_array);
        buffer_destroy(&own->vertices);
        flyweight_copy_destroy(&own->copy, setup);
    }
}

// Objects that have only moved keep their copies. New copies start at the first changed type.
static bool update_list(const ModeSetup *setup, Vector *list, const Vector *objects) {
    const Object *wanted = objects->items;
    Heavyweight *old = list->items;
    size_t kept = 0;
    for (;
         kept < list->count && kept < objects->count && old[kept].object.type == wanted[kept].type;
         kept++)
        old[kept].object = wanted[kept];
    shorten(setup, list, kept);
    bool ok = vector_reserve(list, objects->count);
    for (size_t i = kept; ok && i < objects->count; i++)
        ok = create_heavyweight(setup, &wanted[i], vector_push(list));
    return ok;
}

static bool update_chunk(void *state, size_t slot, const Vector *cubes) {
    State *mode = state;
    Vector *list = lists_of_chunk(&mode->lists, slot);
    return list && update_list(mode->setup, list, cubes);
}

static bool update_props(void *state, const Vector *props) {
    State *mode = state;
    return update_list(mode->setup, &mode->lists.props, props);
}

// Copies have a second cost: when one material changes, the mode must visit every object.
static void update_material(void *state, MaterialId id, UpdateCost *cost) {
    State *mode = state;
    for (size_t n = 0; n < lists_count(&mode->lists); n++) {
        const Vector *list = lists_at(&mode->lists, n);
        for (size_t i = 0; i < list->count; i++)
            flyweight_copy_update(&VECTOR_AT(list, Heavyweight, i).copy, mode->setup, id, cost);
    }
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
    mode_program_use(mode->setup->program, camera); // glUseProgram, and the camera's uniforms
    for (size_t n = 0; n < lists_count(&mode->lists); n++) {
        const Vector *list = lists_at(&mode->lists, n);
        for (size_t i = 0; i < list->count; i++) {
            const Heavyweight *own = &VECTOR_AT(list, Heavyweight, i);
            const Mesh *mesh = own->copy.mesh;
            glBindVertexArray(own->vertex_array);
            glBindTexture(GL_TEXTURE_2D_ARRAY, own->copy.atlas.id); // an atlas holds several images
            glUniform4uiv(mode->own_materials, mesh->submesh_count,
                          (GLuint *)own->copy.material_rows);
            send_uniforms(mode, &own->object);
            glDrawArrays(GL_TRIANGLES, 0, (GLsizei)mesh->vertex_count);
        }
    }
}

// ---- Clean up, and describe the mode to the renderer.

static void destroy(void *state) {
    State *mode = state;
    for (size_t n = 0; n < lists_count(&mode->lists); n++)
        shorten(mode->setup, lists_at(&mode->lists, n), 0);
    lists_destroy(&mode->lists);
}

static uint64_t estimate_bytes(const ModeSetup *setup) {
    return (setup->counts.cubes + setup->prop_count) * sizeof(Heavyweight) +
           flyweight_copies_bytes(setup);
}

const Mode mode_naive = {
    .name = "naive",
    .key = '1',
    .summary = "Each object has its own mesh, texture and type.",
    .vertex_shader = "naive.vert",
    .call_per_object = true,
    .estimate_bytes = estimate_bytes,
    .state_size = sizeof(State),
    .create = create,
    .find_uniforms = find_uniforms,
    .mesher = mesh_objects,
    .record_size = sizeof(Object),
    .update_chunk = update_chunk,
    .update_props = update_props,
    .update_material = update_material,
    .draw = draw,
    .destroy = destroy,
};
