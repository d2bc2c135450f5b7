// Modes 6 and 7, faces and merged: the shared mesh is one quad, and an instance takes 8 bytes.
//
// The two modes differ only in their mesher. In `faces`, each visible face of a cube is an
// instance. In `merged`, neighbouring faces of the same type are merged into one rectangle (greedy
// meshing).
#include "mesher/quads.h"
#include "gfx/packed.h"
#include "render/mode_program.h"

enum { CORNER, QUAD }; // the attributes of shaders/quads.vert

typedef struct {
    const ModeSetup *setup;
    Buffer corners;
    GLuint vertex_array;
    PackedBuffer quads;
    DataTexture chunk_origins; // a quad stores only its place inside its chunk
} State;

static void create(void *state, const ModeSetup *setup) {
    static const float corners[4][2] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
    State *mode = state;
    mode->setup = setup;
    mode->corners = buffer_create(setup->shared_bytes, sizeof corners, corners, GL_STATIC_DRAW);
    mode->quads =
        packed_create(buffer_create(setup->instance_bytes, 0, NULL, GL_STATIC_DRAW), sizeof(Quad));
    mode->chunk_origins = (DataTexture){GL_RGBA32I, .counter = setup->instance_bytes};
    glGenVertexArrays(1, &mode->vertex_array);
    glBindVertexArray(mode->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, mode->corners.id);
    glVertexAttribPointer(CORNER, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(CORNER);
    glBindBuffer(GL_ARRAY_BUFFER, mode->quads.buffer.id);
    glVertexAttribIPointer(QUAD, 2, GL_UNSIGNED_INT, sizeof(Quad), NULL);
    glEnableVertexAttribArray(QUAD);
    glVertexAttribDivisor(QUAD, 1);
}

static bool update_chunk(void *state, size_t slot, const Vector *quads) {
    State *mode = state;
    const World *world = mode->setup->world;
    data_texture_resize(&mode->chunk_origins, world->chunks.count);
    data_texture_write(&mode->chunk_origins, slot, 1,
                       &(ChunkPlacement){world_chunk(world, slot)->origin, 1});
    return packed_replace(&mode->quads, slot, quads);
}

static void trim(void *state) {
    packed_trim(&((State *)state)->quads);
}

static void draw_quads(const State *mode, const Camera *camera, bool merged) {
    const ModeSetup *setup = mode->setup;
    if (mode->quads.count == 0)
        return;
    mode_program_use(setup->program, camera);
    if (merged)
        mode_program_close_cracks(setup->program, camera, true);
    gpu_flyweights_bind(setup->flyweights);
    data_texture_bind(&mode->chunk_origins, UNIT_CHUNKS);
    glBindVertexArray(mode->vertex_array);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)mode->quads.count);
}

static void draw_faces(void *state, const Camera *camera) {
    draw_quads(state, camera, false);
}

static void draw_merged(void *state, const Camera *camera) {
    draw_quads(state, camera, true);
}

static void destroy(void *state) {
    State *mode = state;
    glDeleteVertexArrays(1, &mode->vertex_array);
    data_texture_destroy(&mode->chunk_origins);
    packed_destroy(&mode->quads);
    buffer_destroy(&mode->corners);
}

// There are never more quads than faces. While the buffer grows, a copy of its contents exists too.
static uint64_t estimate_bytes(const ModeSetup *setup) {
    return setup->counts.faces * sizeof(Quad) * 5 / 2;
}

#define QUAD_MODE                                                                                  \
    .vertex_shader = "quads.vert", .helper_shader = "unpack_quad.vert", .shares = true,            \
    .uses_prop_renderer = true, .estimate_bytes = estimate_bytes, .state_size = sizeof(State),     \
    .create = create, .record_size = sizeof(Quad), .update_chunk = update_chunk, .trim = trim,     \
    .destroy = destroy

const Mode mode_faces = {
    .name = "faces",
    .key = '6',
    .summary = "Only faces that touch air are drawn, as quads.",
    .mesher = mesh_faces,
    .draw = draw_faces,
    QUAD_MODE,
};

const Mode mode_merged = {
    .name = "merged",
    .key = '7',
    .summary = "Neighbouring faces merge into one rectangle.",
    .mesher = mesh_merged,
    .draw = draw_merged,
    QUAD_MODE,
};
