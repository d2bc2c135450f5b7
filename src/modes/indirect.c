// indirect: still a draw for each object, but the N draws are written into a buffer and handed to
// the driver in one call. Each names its object through a base instance, so the buffers and the
// shader are those of `instanced`. It needs more than OpenGL 3.3.
#include "gfx/calls.h"
#include "modes/instanced.h"
#include "modes/modes.h"

// As GL reads it.
typedef struct {
    GLuint vertex_count, instance_count, first_vertex, base_instance;
} DrawCommand;

typedef struct {
    Buffer buffer;
    size_t count;
    uint64_t triangles;
} Commands;

typedef struct {
    Instanced objects;
    Commands cubes, props;
    Vector prop_runs; // as they were when `props` was written
} Indirect;

static const char *lacks(const Driver *driver) {
    return driver->multi_draw_indirect ? NULL : "GL_ARB_multi_draw_indirect";
}

static uint64_t estimate(const ModeSetup *setup) {
    return mode_instanced.estimate(setup) +
           2 * (setup->counts.cubes + setup->world->props.count) * sizeof(DrawCommand);
}

static bool write_commands(Commands *commands, MemoryCounter *counter, const Run *runs,
                           size_t run_count) {
    size_t count = run_count > 0 ? runs[run_count - 1].first + runs[run_count - 1].count : 0;
    g_autofree DrawCommand *list = g_try_new(DrawCommand, count + 1);
    if (!list)
        return false;
    commands->triangles = 0;
    for (size_t r = 0; r < run_count; r++) {
        const Run *run = &runs[r];
        for (size_t i = run->first; i < run->first + run->count; i++)
            list[i] = (DrawCommand){run->mesh.count, 1, run->mesh.first, (GLuint)i};
        commands->triangles += run->count * run->mesh.count / 3;
    }
    buffer_destroy(&commands->buffer);
    commands->buffer = buffer_create(counter, count * sizeof *list, list, GL_STATIC_DRAW);
    commands->count = count;
    return true;
}

// Command i draws cube i, whichever that is, so the commands change only if there are more cubes.
static bool update_chunk(void *mode, size_t slot, const Vector *objects) {
    Indirect *indirect = mode;
    if (!mode_instanced.update_chunk(&indirect->objects, slot, objects))
        return false;
    const PackedBuffer *cubes = &indirect->objects.cubes;
    Run all_room = {CUBE_VERTICES, 0, cubes->buffer.bytes / sizeof(Object)};
    return cubes->count <= indirect->cubes.count ||
           write_commands(&indirect->cubes, cubes->counter, &all_room, 1);
}

static bool update_props(void *mode) {
    Indirect *indirect = mode;
    const Vector *runs = &indirect->objects.runs, *written = &indirect->prop_runs;
    if (!mode_instanced.update_props(&indirect->objects))
        return false;
    if (runs->count == written->count &&
        (runs->count == 0 || !memcmp(runs->items, written->items, runs->count * sizeof(Run))))
        return true;
    return vector_assign(&indirect->prop_runs, runs->items, runs->count) &&
           write_commands(&indirect->props, indirect->objects.setup->instance_bytes, runs->items,
                          runs->count);
}

static void draw_commands(GLuint objects, const Commands *commands, size_t count,
                          uint64_t triangles) {
    if (count == 0)
        return;
    instanced_point_at(objects, 0);
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, commands->buffer.id);
    glMultiDrawArraysIndirect(GL_TRIANGLES, NULL, (GLsizei)count, 0);
    calls_add_triangles(triangles);
}

static void draw(void *mode, const Camera *camera) {
    Indirect *indirect = mode;
    const PackedBuffer *cubes = &indirect->objects.cubes;
    instanced_begin(&indirect->objects, camera);
    draw_commands(cubes->buffer.id, &indirect->cubes, cubes->count,
                  cubes->count * CUBE_VERTICES.count / 3);
    draw_commands(ring_newest(&indirect->objects.props), &indirect->props, indirect->props.count,
                  indirect->props.triangles);
}

static void destroy(void *mode) {
    Indirect *indirect = mode;
    buffer_destroy(&indirect->cubes.buffer);
    buffer_destroy(&indirect->props.buffer);
    vector_free(&indirect->prop_runs);
    mode_instanced.destroy(&indirect->objects);
}

static bool create(void *mode, const ModeSetup *setup, GError **error) {
    Indirect *indirect = mode;
    indirect->prop_runs = VECTOR_OF(Run, setup->shared_bytes);
    return mode_instanced.create(&indirect->objects, setup, error);
}

const Mode mode_indirect = {
    .name = "indirect",
    .key = '5',
    .summary = "N draws wait in a buffer. One call hands them over.",
    .shares = true,
    .lacks = lacks,
    .size = sizeof(Indirect),
    .estimate = estimate,
    .create = create,
    .mesher = mesh_objects,
    .record_size = sizeof(Object),
    .update_chunk = update_chunk,
    .update_props = update_props,
    .draw = draw,
    .destroy = destroy,
};
