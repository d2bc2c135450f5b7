// Mode 5, indirect: each object still has a draw of its own, but the draws are stored in a buffer.
//
// A single call passes the whole buffer to the driver. Each draw selects its object with a base
// instance, so the instance buffer and the shader are the same as in `instanced`. This mode needs
// an extension, which OpenGL 3.3 and OpenGL ES 3.0 do not include.
#include "gfx/calls.h"
#include "gfx/driver.h"
#include "gfx/packed.h"
#include "render/prop_renderer.h"

// One draw, in the layout that GL reads.
typedef struct {
    GLuint vertex_count, instance_count, first_vertex, base_instance;
} DrawCommand;

typedef struct {
    Buffer buffer;
    size_t count;
    uint64_t triangles;
} Commands;

typedef struct {
    const ModeSetup *setup;
    PackedBuffer cubes; // of Object
    Commands cube_commands, prop_commands;
    Vector prop_runs; // the runs from which `prop_commands` was written
} State;

static void create(void *state, const ModeSetup *setup) {
    State *mode = state;
    mode->setup = setup;
    mode->cubes =
        packed_create(buffer_create(setup->instance_bytes, setup->counts.cubes * sizeof(Object),
                                    NULL, GL_STATIC_DRAW),
                      sizeof(Object));
    mode->prop_runs = VECTOR_OF(MeshRun, setup->shared_bytes);
}

static bool write_commands(Commands *commands, MemoryCounter *counter, const MeshRun *runs,
                           size_t run_count) {
    size_t count = run_count > 0 ? runs[run_count - 1].first + runs[run_count - 1].count : 0;
    g_autofree DrawCommand *list = g_try_new(DrawCommand, count + 1);
    if (!list)
        return false;
    commands->triangles = 0;
    for (size_t r = 0; r < run_count; r++) {
        const MeshRun *run = &runs[r];
        for (size_t i = run->first; i < run->first + run->count; i++)
            list[i] = (DrawCommand){run->mesh.count, 1, run->mesh.first, (GLuint)i};
        commands->triangles += run->count * run->mesh.count / 3;
    }
    buffer_destroy(&commands->buffer);
    commands->buffer = buffer_create(counter, count * sizeof *list, list, GL_STATIC_DRAW);
    commands->count = count;
    return true;
}

// Command number i always draws cube number i. New commands are needed only for more cubes.
static bool update_chunk(void *state, size_t slot, const Vector *cubes) {
    State *mode = state;
    if (!packed_replace(&mode->cubes, slot, cubes))
        return false;
    MeshRun whole_buffer = {CUBE_VERTICES, 0, mode->cubes.buffer.bytes / sizeof(Object)};
    return mode->cubes.count <= mode->cube_commands.count ||
           write_commands(&mode->cube_commands, mode->setup->instance_bytes, &whole_buffer, 1);
}

// Props that have only moved keep their commands.
static bool update_props(void *state, const Vector *props) {
    State *mode = state;
    const Vector *runs = &mode->setup->props->runs, *written = &mode->prop_runs;
    if (!prop_renderer_upload(mode->setup->props, props))
        return false;
    if (runs->count == written->count &&
        (runs->count == 0 || !memcmp(runs->items, written->items, runs->count * sizeof(MeshRun))))
        return true;
    return vector_assign(&mode->prop_runs, runs->items, runs->count) &&
           write_commands(&mode->prop_commands, mode->setup->instance_bytes, runs->items,
                          runs->count);
}

static void draw_commands(const PropRenderer *props, GLuint instances, Commands commands) {
    if (commands.count == 0)
        return;
    prop_renderer_bind_instances(props, instances);
    glBindBuffer(GL_DRAW_INDIRECT_BUFFER, commands.buffer.id);
    glMultiDrawArraysIndirect(GL_TRIANGLES, NULL, (GLsizei)commands.count, 0);
    calls_add((CallCounts){.triangles = commands.triangles});
}

static void draw(void *state, const Camera *camera) {
    State *mode = state;
    const ModeSetup *setup = mode->setup;
    mode_program_use(setup->program, camera);
    gpu_flyweights_bind(setup->flyweights);
    size_t cubes = mode->cubes.count;
    draw_commands(setup->props, mode->cubes.buffer.id,
                  (Commands){mode->cube_commands.buffer, cubes, cubes * CUBE_VERTICES.count / 3});
    draw_commands(setup->props, ring_newest(&setup->props->buffers), mode->prop_commands);
}

static void destroy(void *state) {
    State *mode = state;
    packed_destroy(&mode->cubes);
    buffer_destroy(&mode->cube_commands.buffer);
    buffer_destroy(&mode->prop_commands.buffer);
    vector_free(&mode->prop_runs);
}

static const char *missing_extension(const Driver *driver) {
    return driver->multi_draw_indirect ? NULL : "GL_ARB_multi_draw_indirect";
}

static uint64_t estimate_bytes(const ModeSetup *setup) {
    return setup->counts.cubes * sizeof(Object) +
           2 * (setup->counts.cubes + setup->prop_count) * sizeof(DrawCommand);
}

const Mode mode_indirect = {
    .name = "indirect",
    .key = '5',
    .summary = "One call submits a buffer of draw commands.",
    .vertex_shader = "instanced.vert",
    .shares = true,
    .uses_prop_renderer = true,
    .missing_extension = missing_extension,
    .estimate_bytes = estimate_bytes,
    .state_size = sizeof(State),
    .create = create,
    .mesher = mesh_objects,
    .record_size = sizeof(Object),
    .update_chunk = update_chunk,
    .update_props = update_props,
    .draw = draw,
    .destroy = destroy,
};
