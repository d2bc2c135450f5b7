// `culled` against `faces`, which draws everything, on the first frame from each new camera.
#include "bench/image_difference.h"
#include "gfx/heap.h"
#include "modes/modes.h"
#include "support/studio.h"

static void fill_ball(World *world, vec3s centre, int radius, TypeId type) {
    for (int i = 0; i < 8 * radius * radius * radius; i++) {
        Cell step = {i % (2 * radius) - radius, i / (2 * radius) % (2 * radius) - radius,
                     i / (4 * radius * radius) - radius};
        Cell cell = cell_step(cell_at_point(centre), step, 1);
        if (glms_vec3_norm(cell_corner(step)) < radius && cell.y > 0)
            world_set(world, cell, type, NULL);
    }
}

static vec3s random_point(GRand *random, Box box) {
    vec3s share = {{g_rand_double(random), g_rand_double(random), g_rand_double(random)}};
    return glms_vec3_add(box.min, glms_vec3_mul(box_size(box), share));
}

// Hills with tunnels right through them, and boulders that hang in the air.
static World *world_with_caves(GRand *random, GArray *caves) {
    World *world = open_world("terrain:192", g_rand_int(random));
    Box low = {{{20, 4, 20}}, {{170, 24, 170}}};
    for (int tunnel = 0; tunnel < 5; tunnel++) {
        vec3s from = random_point(random, low), to = random_point(random, low);
        for (int step = 0; step <= 50; step++) {
            vec3s at = glms_vec3_lerp(from, to, step / 50.f);
            fill_ball(world, at, 3, TYPE_AIR);
            g_array_append_val(caves, at);
        }
    }
    for (int boulder = 0; boulder < 8; boulder++)
        fill_ball(world, glms_vec3_add(random_point(random, low), (vec3s){{0, 25, 0}}), 6, 1);
    return world;
}

// Returns how many of the world's quads were drawn.
static uint64_t compare(const Studio *studio, Renderer *faces, Renderer *other, CameraPose pose) {
    Camera camera =
        camera_create(pose, faces->setup.world, studio->target.width, studio->target.height, 0);
    g_auto(Picture) got = studio_photograph(studio, other, &camera);
    g_auto(Picture) wanted = studio_photograph(studio, faces, &camera);
    g_assert_cmpuint(lod_error_of(&wanted, &got, &camera).holes, <=, 6);
    ImageDifference difference = image_difference(&wanted, &got, &camera);
    g_assert_true(other->mode->approximate || (!difference.patch && difference.differing <= 0.002));
    return renderer_draw(other, &studio->target, &camera).calls.instances;
}

static void test_caves_and_overhangs(Studio *studio, G_GNUC_UNUSED const void *data) {
    for (int seed = 0; seed < 3; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(GArray) caves = g_array_new(false, false, sizeof(vec3s));
        g_autoptr(World) world = world_with_caves(random, caves);
        RenderSetup setup = studio_setup(studio, world, seed % 2);
        g_autoptr(Renderer) faces = studio_load(&mode_faces, &setup);
        g_autoptr(Renderer) culled = studio_load(&mode_culled, &setup);
        Box around = {{{-20, 1, -20}}, {{210, 45, 210}}};
        for (int pose = 0; pose < 60; pose++) {
            guint cave = g_rand_int_range(random, 0, caves->len - 1);
            CameraPose camera = {random_point(random, around), random_point(random, around), 0};
            if (pose % 3 == 0)
                camera = (CameraPose){g_array_index(caves, vec3s, cave),
                                      g_array_index(caves, vec3s, cave + 1), 0};
            compare(studio, faces, culled, camera); // some of these are inside the ground
        }
    }
}

// Scattered blocks with no floor, as a .vox scene is, from all sides and from far enough to
// coarsen.
static void test_scenes(Studio *studio, G_GNUC_UNUSED const void *data) {
    for (int seed = 0; seed < 6; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(World) world = random_world(random);
        RenderSetup setup = studio_setup(studio, world, SHADING_PLAIN);
        g_autoptr(Renderer) faces = studio_load(&mode_faces, &setup);
        g_autoptr(Renderer) culled = studio_load(&mode_culled, &setup);
        g_autoptr(Renderer) lod = studio_load(&mode_lod, &setup);
        for (int pose = 0; pose < 30; pose++) {
            CameraPose camera = {random_point(random, box_around(glms_vec3_zero(), 15 << pose % 7)),
                                 random_point(random, world_box(world)), 0};
            compare(studio, faces, culled, camera);
            compare(studio, faces, lod, camera);
        }
    }
}

// A plain that is 2 high, with a wall across it and a checkerboard behind the wall.
static World *walled_plain(void) {
    World *world = open_world("terrain:1", 0);
    for (int i = 0; i < 128 * 128 * 24; i++) {
        Cell at = {i % 128, i / 128 / 128, i / 128 % 128};
        if (at.y < 2 || (at.z >= 96 && at.z < 104) ||
            (at.z < 64 && at.y < 12 && (at.x + at.y + at.z) % 2))
            world_set(world, at, 1, NULL);
    }
    return world;
}

static void test_each_kind_of_culling_pays(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(World) world = walled_plain();
    RenderSetup setup = studio_setup(studio, world, SHADING_PLAIN);
    setup.settings.culling = CULLING_THOROUGH;
    g_autoptr(Renderer) faces = studio_load(&mode_faces, &setup);
    g_autoptr(Renderer) culled = studio_load(&mode_culled, &setup);
    setup.settings.culling =
        CULLING_LIGHT; // no triangle test, and no horizon in a world this small
    g_autoptr(Renderer) as_on_a_gpu = studio_load(&mode_culled, &setup);
    g_autoptr(Renderer) lod = studio_load(&mode_lod, &setup);
    uint64_t all = setup.counts.faces;

    CameraPose at_the_wall = {{{64.3f, 4, 125}}, {{64, 5, 0}}, 0},
               away = {at_the_wall.eye, {{64, 5, 200}}, 0};
    g_assert_cmpuint(compare(studio, faces, as_on_a_gpu, away), <, all / 100);
    uint64_t facing = compare(studio, faces, as_on_a_gpu, at_the_wall);
    g_assert_true(facing > all / 4 && facing < all * 6 / 10);
    g_assert_cmpuint(compare(studio, faces, culled, at_the_wall), <, all / 10);

    // A coarse cell of 2 covers 3 pixels at this distance.
    float switches = 2 * studio->target.height / (2 * tanf(CAMERA_FIELD_OF_VIEW / 2)) / 3;
    CameraPose above = {{{64.2f, 12 + 0.97f * switches, 64.1f}}, {{64.2f, 0, 64.1f}}, 0};
    Camera camera = camera_create(above, world, studio->target.width, studio->target.height, 0);
    uint64_t fine = renderer_draw(as_on_a_gpu, &studio->target, &camera).calls.instances;
    g_assert_cmpuint(compare(studio, faces, lod, above), ==, fine);
    above.eye.y = 24 + 1.03f * switches;
    g_assert_cmpuint(compare(studio, faces, lod, above), <, fine / 20);
    // Eight bytes a quad, and a row for each chunk.
    g_assert_cmpuint(as_on_a_gpu->instance_bytes.gpu, <=, 8 * all + 32 * world->chunks.count);
}

// Without multi-draw, the same quads are drawn with one call for each range.
static void test_without_multi_draw(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(World) world = open_world("terrain:96", 2);
    RenderSetup setup = studio_setup(studio, world, SHADING_PLAIN);
    setup.settings.culling = CULLING_LIGHT;
    g_autoptr(Renderer) faces = studio_load(&mode_faces, &setup),
                        with = studio_load(&mode_culled, &setup);
    Driver driver = studio->driver;
    driver.multi_draw = false;
    setup.driver = &driver;
    g_autoptr(Renderer) without = studio_load(&mode_culled, &setup);
    Camera camera = studio_overview(studio, world, 0);
    g_assert_cmpuint(compare(studio, faces, without, camera.pose), ==,
                     compare(studio, faces, with, camera.pose));
    g_assert_cmpuint(renderer_draw(without, &studio->target, &camera).calls.draw_calls, >, 1);
}

static void test_props_are_culled(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(World) world = open_world("tiles:96", 2);
    RenderSetup setup = studio_setup(studio, world, SHADING_PLAIN);
    g_autoptr(Renderer) faces = studio_load(&mode_faces, &setup);
    g_autoptr(Renderer) culled = studio_load(&mode_culled, &setup);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int pose = 0; pose < 20; pose++) {
        vec3s spot = random_point(random, world_box(world));
        CameraPose camera = {glms_vec3_add(spot, (vec3s){{2, 9, 3}}), spot, 0};
        g_assert_cmpuint(compare(studio, faces, culled, camera), <, world->props.count / 2);
        if (pose % 5 == 0) // back to all of them
            g_assert_cmpuint(compare(studio, faces, culled, studio_overview(studio, world, 0).pose),
                             >, world->props.count);
    }
}

static void test_a_heap_reuses_its_gaps(G_GNUC_UNUSED Studio *studio,
                                        G_GNUC_UNUSED const void *data) {
    enum { RUNS = 20, LONGEST = 1500 };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    MemoryCounter counter = {0};
    Heap heap = heap_create(&counter);
    heap.texture_items = 2 * DATA_TEXTURE_WIDTH;
    uint32_t addresses[RUNS] = {0}, counts[RUNS] = {0};
    uint64_t rows[2 * DATA_TEXTURE_WIDTH];
    for (int step = 0; step < 600; step++) {
        uint32_t run = g_rand_int_range(random, 0, RUNS), other = g_rand_int_range(random, 0, RUNS);
        g_assert_true(heap_free(&heap, addresses[run], counts[run]));
        counts[run] = g_rand_int_range(random, 0, LONGEST);
        for (uint32_t i = 0; i < counts[run]; i++)
            rows[i] = run << 16 | i;
        g_assert_true(heap_store(&heap, rows, counts[run], &addresses[run]));
        if (counts[other] == 0)
            continue;
        data_texture_bind(
            &VECTOR_AT(&heap.textures, DataTexture, addresses[other] / heap.texture_items), 0);
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RG_INTEGER, GL_UNSIGNED_INT, rows);
        for (uint32_t i = 0; i < counts[other]; i++)
            g_assert_cmpuint(rows[addresses[other] % heap.texture_items + i], ==, other << 16 | i);
    }
    g_assert_cmpuint(heap.end, <, 2 * RUNS * LONGEST);
    heap_destroy(&heap);
    g_assert_cmpuint(counter.cpu + counter.gpu, ==, 0);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    studio_add("/culled/caves-and-overhangs", test_caves_and_overhangs, NULL);
    studio_add("/culled/scenes", test_scenes, NULL);
    studio_add("/culled/each-kind-pays", test_each_kind_of_culling_pays, NULL);
    studio_add("/culled/without-multi-draw", test_without_multi_draw, NULL);
    studio_add("/culled/props", test_props_are_culled, NULL);
    studio_add("/heap/reuses-its-gaps", test_a_heap_reuses_its_gaps, NULL);
    return g_test_run();
}
