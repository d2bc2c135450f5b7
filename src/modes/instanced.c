// Mode 3, instanced: a single draw call draws all the cubes. Its shader is shaders/instanced.vert.
//
// The flyweights are the same as in shared.c. But the Objects now go into a buffer on the GPU, and
// the uniforms become attributes that read from that buffer. GL draws the cube mesh once for each
// Object. Each of those copies is called an instance. (Props, such as trees, are instanced in the
// same way by render/prop_renderer.c, with one draw call for each different mesh.)
#include "gfx/packed.h"
#include "render/gpu_flyweights.h"
#include "render/mode_program.h"

// The numbers of the attributes. They match the `layout(location = ...)` lines in the shader.
enum { POSITION, NORMAL, UV, VERTEX_COLOUR };
enum { WORLD_FROM_MODEL = 4, TINT = 8, OCCLUSION_AND_TYPE = 9 };

typedef struct {
    const ModeSetup *setup;
    GLuint vertex_array;    // remembers which buffer and layout each attribute has
    PackedBuffer instances; // the instance buffer; it knows where each chunk is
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

// Tells the bound vertex array where each field of an Object is in `instance_buffer`. An Object
// (world/object.h) has 76 bytes: a matrix of 16 floats, 4 bytes of tint, 6 bytes of occlusion and a
// 16-bit type id.
static void describe_instances(GLuint instance_buffer) {
    const GLsizei stride = sizeof(Object); // the bytes from one instance to the next
    // An attribute remembers the buffer that was bound when its pointer was set. So the attributes
    // of the mesh still read from the vertex buffer after this line.
    glBindBuffer(GL_ARRAY_BUFFER, instance_buffer);
    // An attribute holds at most four numbers, so a 4x4 matrix needs one attribute for each column.
    for (GLuint column = 0; column < 4; column++) {
        size_t offset = offsetof(Object, world_from_model) + column * sizeof(float[4]);
        glVertexAttribPointer(WORLD_FROM_MODEL + column, 4, GL_FLOAT, GL_FALSE, stride,
                              (void *)offset);
    }
    glVertexAttribPointer(TINT, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                          (void *)offsetof(Object, tint));
    // The function with an I passes integers. Here it reads the occlusion and the type id together,
    // as four 16-bit numbers. They only decide the colour, so instancing works without them.
    glVertexAttribIPointer(OCCLUSION_AND_TYPE, 4, GL_UNSIGNED_SHORT, stride,
                           (void *)offsetof(Object, occlusion));
    for (GLuint attribute = WORLD_FROM_MODEL; attribute <= OCCLUSION_AND_TYPE; attribute++) {
        glEnableVertexAttribArray(attribute);
        // This line makes it instancing. With the default divisor of 0, an attribute advances once
        // for each vertex. With a divisor of 1, it advances once for each instance.
        glVertexAttribDivisor(attribute, 1);
    }
}

static void create(void *state, const ModeSetup *setup) {
    State *mode = state;
    mode->setup = setup;
    glGenVertexArrays(1, &mode->vertex_array);
    glBindVertexArray(mode->vertex_array);
    describe_vertices(setup->flyweights->vertices.id); // this one buffer holds all the meshes

    // Make room on the GPU for one Object per cube. NULL means that the data comes later.
    size_t bytes = setup->counts.cubes * sizeof(Object);
    GLuint instance_buffer = 0;
    glGenBuffers(1, &instance_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)bytes, NULL, GL_STATIC_DRAW);
    describe_instances(instance_buffer);
    // This is only bookkeeping: it counts the bytes, and remembers where each chunk is stored.
    mode->instances =
        packed_create(buffer_adopt(setup->instance_bytes, instance_buffer, bytes), sizeof(Object));
}

// ---- 2. Upload. This runs when objects are loaded or changed.
// Cubes arrive in chunks. A chunk is a part of the world's grid, and `slot` is its number.

// The objects go to the GPU now, and stay there. A world that never changes needs just one upload.
static bool update_chunk(void *state, size_t slot, const Vector *cubes) {
    State *mode = state;
    size_t offset = 0; // where this chunk's cubes go in the buffer, in bytes
    if (!packed_make_room(&mode->instances, slot, cubes->count, &offset))
        return false;
    glBindBuffer(GL_ARRAY_BUFFER, mode->instances.buffer.id);
    glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)offset, (GLsizeiptr)(cubes->count * sizeof(Object)),
                    cubes->items);
    return true;
}

// ---- 3. Draw. This runs in every frame.

static void draw(void *state, const Camera *camera) {
    State *mode = state;
    const ModeSetup *setup = mode->setup;
    GLsizei instance_count = (GLsizei)mode->instances.count;
    if (instance_count == 0)
        return;
    mode_program_use(setup->program, camera); // glUseProgram, and the camera's uniforms
    gpu_flyweights_bind(setup->flyweights);   // glBindTexture, for all the textures and materials
    glBindVertexArray(mode->vertex_array);
    // This call is like glDrawArrays, but it draws the 36 vertices of the cube mesh many times.
    glDrawArraysInstanced(GL_TRIANGLES, CUBE_VERTICES.first, CUBE_VERTICES.count, instance_count);
}

// ---- Clean up, and describe the mode to the renderer.

static void destroy(void *state) {
    State *mode = state;
    glDeleteVertexArrays(1, &mode->vertex_array);
    packed_destroy(&mode->instances);
}

static uint64_t estimate_bytes(const ModeSetup *setup) {
    return setup->counts.cubes * sizeof(Object);
}

static const PackedBuffer *instance_buffer_of(const void *state) {
    return &((const State *)state)->instances;
}

const Mode mode_instanced = {
    .name = "instanced",
    .key = '3',
    .summary = "One draw call draws all the copies of a mesh.",
    .vertex_shader = "instanced.vert",
    .shares = true,
    .uses_prop_renderer = true,
    .estimate_bytes = estimate_bytes,
    .state_size = sizeof(State),
    .create = create,
    .mesher = mesh_objects,
    .record_size = sizeof(Object),
    .update_chunk = update_chunk,
    .draw = draw,
    .instance_buffer = instance_buffer_of,
    .destroy = destroy,
};
