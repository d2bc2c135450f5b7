// What every mode must do, whatever its technique.
#include "modes/modes.h"
#include "bench/image_difference.h"
#include "gfx/packed.h"
#include "support/studio.h"

static void assert_same_picture(const Studio *studio, Renderer *a, Renderer *b,
                                const Camera *camera) {
    g_auto(Picture) first = studio_photograph(studio, a, camera);
    g_auto(Picture) second = studio_photograph(studio, b, camera);
    g_assert_true(b->mode->approximate ? lod_error_of(&first, &second, camera).passes
                                       : images_match(image_difference(&first, &second, camera)));
}

// Cells come and go, in old chunks and new ones, and the mode is told chunk by chunk.
static void test_updates_match_a_fresh_load(Studio *studio, const void *data) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(World) world = random_world(random);
    RenderSetup setup = studio_setup(studio, world, SHADING_FULL);
    g_autoptr(Renderer) updated = studio_load(data, &setup);
    for (int round = 0; round < 4; round++) {
        random_edit(world, random);
        world_set(world, (Cell){-33, 0, 32 * (round - 2)}, 1, NULL);
        for (uint32_t slot = 0; slot < world->chunks.count; slot++)
            g_hash_table_add(updated->dirty.slots, GUINT_TO_POINTER(slot));
        do
            g_assert_true(renderer_refresh(updated, round % 2, &(UpdateCost){0}, NULL));
        while (updated->job);
    }
    g_autoptr(Renderer) fresh = studio_load(data, &setup);
    g_autoptr(Renderer) reference = studio_load(&mode_shared, &setup);
    Camera camera = studio_overview(studio, world, 0);
    assert_same_picture(studio, reference, updated, &camera);
    g_assert_cmpuint(renderer_draw(updated, &studio->target, &camera).calls.triangles, ==,
                     renderer_draw(fresh, &studio->target, &camera).calls.triangles);
}

static void test_counts_and_bytes(Studio *studio, const void *data) {
    const Mode *mode = data;
    g_autoptr(World) world = open_world("terrain:40", 1);
    RenderSetup setup = studio_setup(studio, world, SHADING_PLAIN);
    setup.settings.culling = CULLING_LIGHT; // thorough culling uploads indices in each frame
    g_autoptr(Renderer) renderer = studio_load(mode, &setup);
    Camera camera = studio_overview(studio, world, 0);
    GLuint query = 0, triangles = 0;
    glGenQueries(1, &query);
    glBeginQuery(GL_PRIMITIVES_GENERATED, query);
    CallCounts calls = renderer_draw(renderer, &studio->target, &camera).calls;
    glEndQuery(GL_PRIMITIVES_GENERATED);
    glGetQueryObjectuiv(query, GL_QUERY_RESULT, &triangles);
    glDeleteQueries(1, &query);
    g_assert_cmpuint(calls.triangles, ==, triangles);
    g_assert_cmpuint(calls.draw_calls, ==, mode->call_per_object ? setup.counts.cubes : 1);
    g_assert_cmpuint(calls.upload_bytes, ==, 0);
    if (mode->mesher == mesh_objects)
        g_assert_cmpuint(calls.triangles, ==, 12 * setup.counts.cubes);

    // A budget of what it turned out to hold is too small for the estimate.
    setup.settings.budget = renderer_bytes(renderer).cpu + renderer_bytes(renderer).gpu - 4096;
    g_autoptr(GError) error = NULL;
    g_assert_null(renderer_create(mode, &setup, &error));
    assert_failed(error, MACHINE_LIMIT, "over the memory budget");

    mode->destroy(renderer->state);
    g_clear_pointer(&renderer->state, g_free);
    g_assert_cmpuint(renderer->instance_bytes.cpu + renderer->instance_bytes.gpu, ==, 0);
}

static void test_props_move(Studio *studio, const void *data) {
    g_autoptr(World) world = open_world("cubes:50", 1);
    RenderSetup setup = studio_setup(studio, world, SHADING_PLAIN);
    g_autoptr(Renderer) renderer = studio_load(data, &setup);
    Camera cameras[2] = {studio_overview(studio, world, 0), studio_overview(studio, world, 1)};
    g_auto(Picture) before = studio_photograph(studio, renderer, &cameras[0]);
    g_auto(Picture) after = studio_photograph(studio, renderer, &cameras[1]);
    g_assert_cmpfloat(image_difference(&before, &after, &cameras[0]).differing, >, 0.05);
}

static void test_instances_are_matrices_in_alternating_buffers(Studio *studio,
                                                               G_GNUC_UNUSED const void *data) {
    g_autoptr(World) world = open_world("cubes:1000", 1);
    RenderSetup setup = studio_setup(studio, world, SHADING_PLAIN);
    g_autoptr(Renderer) renderer = studio_load(&mode_instanced, &setup);
    Camera camera = studio_overview(studio, world, 0);
    GLint buffers[6];
    for (int frame = 0; frame < 6; frame++) {
        CallCounts calls = renderer_draw(renderer, &studio->target, &camera).calls;
        g_assert_true(calls.draw_calls == 1 && calls.instances == 1000);
        g_assert_cmpuint(calls.upload_bytes, ==, 1000 * sizeof(Object));
        glGetVertexAttribiv(4, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING, &buffers[frame]);
        for (int in_flight = MAX(0, frame - 2); in_flight < frame; in_flight++)
            g_assert_cmpint(buffers[frame], !=, buffers[in_flight]);
    }
    for (GLuint column = 4; column <= 7; column++) {
        GLint divisor = 0, size = 0;
        glGetVertexAttribiv(column, GL_VERTEX_ATTRIB_ARRAY_DIVISOR, &divisor);
        glGetVertexAttribiv(column, GL_VERTEX_ATTRIB_ARRAY_SIZE, &size);
        g_assert_true(divisor == 1 && size == 4);
    }
}

static void test_batches(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(World) world = open_world("cubes:1000", 1);
    RenderSetup setup = studio_setup(studio, world, SHADING_PLAIN);
    g_autoptr(Renderer) whole = studio_load(&mode_instanced, &setup);
    Camera camera = studio_overview(studio, world, 0);
    static const size_t cases[][2] = {{1, 1000}, {7, 143}, {1000, 1}, {5000, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        setup.settings.batch = cases[i][0];
        g_autoptr(Renderer) batched = studio_load(&mode_instanced, &setup);
        g_assert_cmpuint(renderer_draw(batched, &studio->target, &camera).calls.draw_calls, ==,
                         cases[i][1]);
        assert_same_picture(studio, whole, batched, &camera);
    }
}

static void test_batches_of_cells(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(World) world = open_world("terrain:24", 1);
    RenderSetup setup = studio_setup(studio, world, SHADING_PLAIN);
    g_autoptr(Renderer) whole = studio_load(&mode_instanced, &setup);
    setup.settings.batch = 7;
    g_autoptr(Renderer) divided = studio_load(&mode_instanced, &setup);
    Camera camera = studio_overview(studio, world, 0);
    g_assert_cmpuint(renderer_draw(divided, &studio->target, &camera).calls.draw_calls, ==,
                     (setup.counts.cubes + 6) / 7);
    assert_same_picture(studio, whole, divided, &camera);
}

static void test_only_water_moves(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(World) world = open_world("terrain:48", 1);
    for (Shading shading = 0; shading < SHADINGS; shading++) {
        RenderSetup setup = studio_setup(studio, world, shading);
        g_autoptr(Renderer) renderer = studio_load(&mode_merged, &setup);
        Camera cameras[2] = {studio_overview(studio, world, 0),
                             studio_overview(studio, world, 1.5)};
        g_auto(Picture) before = studio_photograph(studio, renderer, &cameras[0]);
        g_auto(Picture) after = studio_photograph(studio, renderer, &cameras[1]);
        g_assert_cmpint(image_difference(&before, &after, &cameras[0]).differing > 0.002, ==,
                        shading == SHADING_FULL);
    }
}

// The hidden sides of cubes must not show through the surface as single pixels. `faces` draws no
// hidden sides, so any pixel with a very different colour is such a speck.
static void test_flat_ground_has_no_specks(Studio *studio, const void *data) {
    g_autoptr(World) world = open_world("terrain:96", 4);
    RenderSetup setup = studio_setup(studio, world, SHADING_PLAIN);
    g_autoptr(Renderer) faces = studio_load(&mode_faces, &setup), cubes = studio_load(data, &setup);
    size_t specks = 0;
    for (int step = 0; step < 8; step++) {
        CameraPath path = {.kind = step % 2 ? PATH_GROUND : PATH_OVERVIEW};
        Camera camera =
            camera_create(path_pose(&path, world, 16 / 9.f, step / 8.f), world, 480, 270, 0);
        g_auto(Picture) wanted = studio_photograph(studio, faces, &camera),
                        got = studio_photograph(studio, cubes, &camera);
        for (int i = 0; i < got.width * got.height; i++)
            specks += colour_distance(wanted.colours[i], got.colours[i]) > 40 * 40;
    }
    g_assert_cmpuint(specks, <=, 2);
}

// A driver uploads all of a program's uniforms when one changes. So `naive` must declare just one
// material more than `shared`, or it would look slower than it has to be.
static void test_naive_has_no_unused_uniforms(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(World) world = open_world("terrain:8", 1);
    RenderSetup setup = studio_setup(studio, world, SHADING_FULL);
    g_autoptr(Renderer) naive = studio_load(&mode_naive, &setup);
    GLint count = 0;
    glGetProgramiv(naive->programs[0].id, GL_ACTIVE_UNIFORMS, &count);
    g_assert_cmpint(count, >, 4);
    for (GLuint i = 0; i < (GLuint)count; i++) {
        GLint length = 0;
        glGetActiveUniformsiv(naive->programs[0].id, 1, &i, GL_UNIFORM_SIZE, &length);
        g_assert_cmpint(length, ==, 1);
    }
}

static void test_a_packed_buffer_has_no_gaps(G_GNUC_UNUSED Studio *studio,
                                             G_GNUC_UNUSED const void *data) {
    enum { OWNERS = 9, MOST = 40 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    MemoryCounter counter = {0};
    PackedBuffer packed =
        packed_create(buffer_create(&counter, 0, NULL, GL_STATIC_DRAW), sizeof(uint32_t));
    uint32_t counts[OWNERS] = {0}, versions[OWNERS] = {0}, records[OWNERS * MOST];
    for (uint32_t step = 1; step < 2000; step++) {
        uint32_t owner = g_rand_int_range(random, 0, OWNERS), total = 0;
        counts[owner] = step % 7 == 0 ? 0 : g_rand_int_range(random, 0, MOST);
        versions[owner] = step;
        for (uint32_t i = 0; i < counts[owner]; i++)
            records[i] = step << 16 | owner << 8 | i;
        calls_reset();
        g_assert_true(packed_replace(&packed, owner, &(Vector){records, .count = counts[owner]}));
        g_assert_cmpuint(calls_reset().upload_bytes, ==, 4 * counts[owner]);
        glBindBuffer(GL_ARRAY_BUFFER, packed.buffer.id);
        glGetBufferSubData(GL_ARRAY_BUFFER, 0, 4 * packed.count, records);
        bool seen[OWNERS][MOST] = {0};
        for (size_t i = 0; i < packed.count; i++) {
            uint32_t whose = records[i] >> 8 & 255, which = records[i] & 255;
            g_assert_true(records[i] >> 16 == versions[whose] && !seen[whose][which]);
            seen[whose][which] = true;
        }
        for (int i = 0; i < OWNERS; i++)
            total += counts[i];
        g_assert_cmpuint(packed.count, ==, total);
    }
    packed_trim(&packed);
    g_assert_cmpuint(counter.gpu, ==, 4 * packed.count);
    packed_destroy(&packed);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    studio_add_for_each_mode("updates", test_updates_match_a_fresh_load);
    studio_add_for_each_mode("counts", test_counts_and_bytes);
    studio_add_for_each_mode("props-move", test_props_move);
    studio_add("/instanced/buffers", test_instances_are_matrices_in_alternating_buffers, NULL);
    studio_add("/instanced/batches", test_batches, NULL);
    studio_add("/instanced/batches-of-cells", test_batches_of_cells, NULL);
    studio_add("/shading/only-water-moves", test_only_water_moves, NULL);
    studio_add("/instanced/no-specks", test_flat_ground_has_no_specks, &mode_instanced);
    studio_add("/batched/no-specks", test_flat_ground_has_no_specks, &mode_batched);
    studio_add("/naive/no-unused-uniforms", test_naive_has_no_unused_uniforms, NULL);
    studio_add("/packed/no-gaps", test_a_packed_buffer_has_no_gaps, NULL);
    return g_test_run();
}
