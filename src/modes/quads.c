// faces and merged: the shared mesh shrinks from a cube to one quad, and an instance from a matrix
// to 8 bytes. The two differ in their mesher: an instance is an open face, or a rectangle of
// them. Props have no faces to hide, and go to an `instanced` mode inside this one.
#include "mesher/quads.h"
#include "modes/instanced.h"
#include "modes/modes.h"

enum { CORNER, QUAD }; // attributes

typedef struct {
    const ModeSetup *setup;
    bool merged;
    ModeProgram surface;
    Buffer corners;
    GLuint vertex_array;
    PackedBuffer quads;
    Table chunk_origins;
    PropsOnly props;
} Quads;

// Merging leaves no more quads than faces. While the buffer grows, old and new both exist.
static uint64_t estimate(const ModeSetup *setup) {
    return setup->counts.faces * sizeof(Quad) * 5 / 2 + props_only_estimate(setup);
}

static void upload_origins(Quads *quads) {
    const World *world = quads->setup->world;
    size_t count = MAX(1, world->chunks.count);
    g_autofree ChunkRow *rows = g_new0(ChunkRow, count);
    for (size_t slot = 0; slot < world->chunks.count; slot++)
        rows[slot] = (ChunkRow){world_chunk(world, slot)->origin, 1};
    table_destroy(&quads->chunk_origins);
    quads->chunk_origins =
        table_create(quads->setup->instance_bytes, GL_RGBA32I, count * sizeof *rows, rows);
}

static bool update_chunk(void *mode, size_t slot, const Vector *records) {
    Quads *quads = mode;
    if (slot >= quads->chunk_origins.buffer.bytes / sizeof(ChunkRow))
        upload_origins(quads);
    return packed_replace(&quads->quads, slot, records->items, records->count);
}

static bool update_props(void *mode) {
    Quads *quads = mode;
    return mode_instanced.update_props(quads->props.instanced);
}

static void trim(void *mode) {
    packed_trim(&((Quads *)mode)->quads);
}

static void draw(void *mode, const Camera *camera) {
    Quads *quads = mode;
    if (quads->quads.count > 0) {
        surface_use(&quads->surface, camera);
        if (quads->merged)
            surface_shut_pinholes(&quads->surface, camera, true);
        gpu_flyweights_bind(quads->setup->flyweights);
        table_bind(&quads->chunk_origins, UNIT_CHUNKS);
        glBindVertexArray(quads->vertex_array);
        glBindBuffer(GL_ARRAY_BUFFER, quads->quads.buffer.id);
        glVertexAttribIPointer(QUAD, 2, GL_UNSIGNED_INT, sizeof(Quad), NULL);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)quads->quads.count);
    }
    if (quads->setup->world->props.count > 0)
        mode_instanced.draw(quads->props.instanced, camera);
}

static void destroy(void *mode) {
    Quads *quads = mode;
    props_only_destroy(&quads->props);
    glDeleteVertexArrays(1, &quads->vertex_array);
    table_destroy(&quads->chunk_origins);
    packed_destroy(&quads->quads);
    buffer_destroy(&quads->corners);
    surface_destroy(&quads->surface);
}

static bool create(void *mode, const ModeSetup *setup, GError **error) {
    static const float corners[4][2] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
    Quads *quads = mode;
    quads->setup = setup;
    quads->quads = packed_create(setup->instance_bytes, sizeof(Quad), 0);
    quads->corners = buffer_create(setup->shared_bytes, sizeof corners, corners, GL_STATIC_DRAW);
    glGenVertexArrays(1, &quads->vertex_array);
    glBindVertexArray(quads->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, quads->corners.id);
    glVertexAttribPointer(CORNER, 2, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(CORNER);
    glEnableVertexAttribArray(QUAD);
    glVertexAttribDivisor(QUAD, 1);
    return props_only_create(&quads->props, setup, error) &&
           surface_create(&quads->surface, setup, "quads.vert", "unpack_quad.vert", error);
}

static bool create_merged(void *mode, const ModeSetup *setup, GError **error) {
    ((Quads *)mode)->merged = true;
    return create(mode, setup, error);
}

#define QUAD_MODE                                                                                  \
    .shares = true, .size = sizeof(Quads), .estimate = estimate, .record_size = sizeof(Quad),      \
    .update_chunk = update_chunk, .update_props = update_props, .trim = trim, .draw = draw,        \
    .destroy = destroy

const Mode mode_faces = {
    .name = "faces",
    .key = '6',
    .summary = "The mesh is one quad. Only open faces are drawn.",
    .create = create,
    .mesher = mesh_faces,
    QUAD_MODE,
};

const Mode mode_merged = {
    .name = "merged",
    .key = '7',
    .summary = "Like faces that touch become one instance.",
    .create = create_merged,
    .mesher = mesh_merged,
    QUAD_MODE,
};
