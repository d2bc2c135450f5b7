// Runs `verify` and the picture check of `bench` on a seeded spread of worlds, cameras and sizes.
// In each case every real mode must pass, and every planted fault must fail.
//
//     test_spread [CASES [FIRST_SEED [WORLD...]]]
//
// Without a WORLD, the test uses generated worlds and a mesh whose faces z-fight.
#include "base/files.h"
#include "bench/picture_check.h"
#include "bench/verify.h"
#include "modes/modes.h"
#include "support/studio.h"
#include "world/spin.h"

static int case_count = 30, first_seed = 1;
static char **given_worlds;

#define complain(...) (g_test_message(__VA_ARGS__), g_test_fail())

typedef struct {
    GRand *random;
    WorldSource source;
    char *camera; // as --camera takes it, or NULL
    CameraPath path;
    int width, height;
} Case;

// An open box. Its red and green walls touch those of its neighbours in a grid of copies, and a
// blue panel lies in the plane of its floor.
static char *write_box(void) {
    static const char materials[] = "newmtl red\nKd 1 0 0\nnewmtl green\nKd 0 1 0\n"
                                    "newmtl blue\nKd 0 0 1\nnewmtl white\nKd 1 1 1\n";
    static const char mesh[] = "mtllib box.mtl\n"
                               "v 0 0 0\nv 9 0 0\nv 9 0 9\nv 0 0 9\n"
                               "v 0 3 0\nv 9 3 0\nv 9 3 9\nv 0 3 9\n"
                               "v 2 0 1\nv 8 0 2\nv 7 0 8\nv 1 0 7\n"
                               "usemtl white\nf 4 3 2 1\nusemtl blue\nf 12 11 10 9\n"
                               "usemtl red\nf 1 5 8 4\nusemtl green\nf 2 3 7 6\n";
    g_free(scratch_file("box.mtl", materials, -1));
    return scratch_file("box.obj", mesh, -1);
}

static char *choose_world(GRand *random, int seed) {
    if (*given_worlds)
        return g_strdup(given_worlds[seed % g_strv_length(given_worlds)]);
    switch (seed % 5) {
    case 0:
        return g_strdup_printf("terrain:%d", 8 + 16 * g_rand_int_range(random, 0, 7));
    case 1:
        return g_strdup_printf("tiles:%d", g_rand_int_range(random, 1, 24));
    case 2:
        return g_strdup_printf("cubes:%d", 1 << g_rand_int_range(random, 0, 11));
    case 3:
        return write_box();
    default:
        return g_strdup_printf("terrain:%d", g_rand_int_range(random, 2, 80));
    }
}

// Whole numbers and views along an axis put many edges exactly on the centres of pixels.
static char *choose_camera(GRand *random, const World *world) {
    static const char *const paths[] = {NULL, "top", "top", "ground", "overview"};
    int kind = g_rand_int_range(random, 0, 9);
    if (kind < (int)G_N_ELEMENTS(paths))
        return g_strdup(paths[kind]);
    Box box = world_box(world);
    vec3s target = cell_corner(cell_at_point(box_centre(box))), eye = target;
    float away =
        glms_vec3_norm(box_size(box)) * g_rand_double_range(random, 0.1, kind == 8 ? 4 : 1);
    eye.y = ceilf(box.max.y + 0.5f + away * g_rand_double(random));
    eye.z += kind > 5 ? ceilf(away) : 0;
    eye.x += kind > 6 ? roundf(away * g_rand_double_range(random, -1, 1)) : 0;
    return g_strdup_printf("%g,%g,%g,%g,%g,%g", eye.x, eye.y, eye.z, target.x, target.y, target.z);
}

static void choose_size(Case *test) {
    static const int sizes[][2] = {{1, 1},     {64, 36}, {320, 180}, {384, 192}, {256, 256},
                                   {333, 187}, {700, 3}, {5, 400},   {640, 360}};
    int kind = g_rand_int_range(test->random, 0, G_N_ELEMENTS(sizes) + 1);
    bool listed = kind < (int)G_N_ELEMENTS(sizes);
    test->width = listed ? sizes[kind][0] : g_rand_int_range(test->random, 320, 640);
    test->height = listed ? sizes[kind][1] : g_rand_int_range(test->random, 180, 360);
}

// ---- Planted faults. Each wraps the draw function of a real mode.

static const Mode *real_mode;
static int hole[3]; // x, y and side, as glScissor takes them

// The renderer normally draws the props of some modes. These functions take that over, so that a
// planted fault reaches the props too.
static PropRenderer *props;

static void create_and_find_props(void *state, const ModeSetup *setup) {
    props = setup->props;
    real_mode->create(state, setup);
}

static bool upload_props(G_GNUC_UNUSED void *state, const Vector *objects) {
    return prop_renderer_upload(props, objects);
}

static void draw_all(void *state, const Camera *camera) {
    real_mode->draw(state, camera);
    if (!real_mode->update_props)
        prop_renderer_draw(props, camera, 0);
}

static void draw_shifted(void *state, const Camera *camera) {
    Camera shifted = *camera;
    float pixel = 2 / (float)camera->pixels_high;
    vec3s step = {{2 * pixel / camera->aspect, 2 * pixel, 0}};
    shifted.clip_from_world = glms_mat4_mul(glms_translate_make(step), camera->clip_from_world);
    draw_all(state, &shifted);
}

static void draw_recoloured(void *state, const Camera *camera) {
    glColorMask(GL_TRUE, GL_TRUE, GL_FALSE, GL_TRUE);
    draw_all(state, camera);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

static void draw_with_hole(void *state, const Camera *camera) {
    draw_all(state, camera);
    glEnable(GL_SCISSOR_TEST);
    glScissor(hole[0], hole[1], hole[2], hole[2]);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}

static int holes_planted, objects_removed;

static void expect_fault(const char *what, const Reference *reference, const Mode *mode,
                         const RenderSetup *setup) {
    g_autoptr(Renderer) renderer = studio_load(mode, setup);
    g_autofree char *fault = NULL;
    g_assert_true(picture_check_mode(reference, renderer, &fault, NULL));
    if (!fault)
        complain("%s passed with %s", mode->name, what);
}

static void plant(const char *what, void (*draw)(void *, const Camera *), const Mode *mode,
                  const Reference *reference, const RenderSetup *setup) {
    Mode faulty = *mode;
    faulty.create = create_and_find_props;
    faulty.update_props = mode->update_props ? mode->update_props : upload_props;
    faulty.draw = draw;
    real_mode = mode;
    expect_fault(what, reference, &faulty, setup);
}

// Finds the top left corner of a square of pixels that all show a surface.
static bool find_covered(GRand *random, const Picture *picture, int side, int *x, int *y) {
    for (int attempt = 0; attempt < 5000; attempt++) {
        *x = g_rand_int_range(random, 0, picture->width - side);
        *y = g_rand_int_range(random, 0, picture->height - side);
        int covered = 0;
        for (int i = 0; i < side * side; i++)
            covered += picture->depths[(*y + i / side) * picture->width + *x + i % side] < 1;
        if (covered == side * side)
            return true;
    }
    return false;
}

static void plant_hole(Case *test, const Mode *mode, int side, const Reference *reference,
                       const RenderSetup *setup) {
    int x, y;
    if (!find_covered(test->random, &reference->pictures[0], side + 2, &x, &y))
        return;
    memcpy(hole, (int[]){x + 1, reference->target.height - y - 1 - side, side}, sizeof hole);
    plant("a hole", draw_with_hole, mode, reference, setup);
    holes_planted++;
}

static Hit hit_at(const World *world, const Reference *reference, int x, int y) {
    const Camera *camera = &reference->shots[0].camera;
    vec2s point = {{(2.0f * x + 1) / reference->target.width - 1,
                    1 - (2.0f * y + 1) / reference->target.height}};
    return raycast(world, world_cell_box(world), pose_ray(camera->pose, camera->aspect, point));
}

// Removes one cube or prop from a copy of the world. It must cover at least 3x3 pixels.
static void plant_missing_object(Case *test, const Mode *mode, const Reference *reference,
                                 const RenderSetup *setup) {
    int x, y;
    for (int attempt = 0; attempt < 6; attempt++) {
        if (!find_covered(test->random, &reference->pictures[0], 3, &x, &y))
            return;
        g_autoptr(World) world = source_open(&test->source, NULL);
        spin_props(world, REFERENCE_SECONDS);
        vector_free(&world->spins);
        Hit victim = hit_at(world, reference, x + 1, y + 1);
        if (victim.prop)
            ((Object *)victim.prop)->world_from_model[3].x += 1e5f;
        else if (victim.type != TYPE_AIR)
            g_assert_true(world_set(world, victim.cell, TYPE_AIR, NULL));
        int uncovered = 0;
        for (int i = 0; i < 9; i++) {
            Hit before = hit_at(setup->world, reference, x + i % 3, y + i / 3);
            Hit after = hit_at(world, reference, x + i % 3, y + i / 3);
            uncovered += !before.may_have_holes && after.distance > before.distance + 0.5f;
        }
        if (uncovered < 9)
            continue;
        RenderSetup damaged = *setup;
        damaged.world = world;
        damaged.counts = count_objects(world, 0);
        expect_fault("a missing object", reference, mode, &damaged);
        objects_removed++;
        return;
    }
}

static void check_planted_faults(Case *test, const Reference *reference, const RenderSetup *setup) {
    const Mode *const exact[] = {&mode_instanced, &mode_batched, &mode_merged, &mode_culled};
    const Mode *mode = exact[g_rand_int_range(test->random, 0, G_N_ELEMENTS(exact))];
    if (!renderer_fits(mode, setup, NULL))
        mode = &mode_merged;
    plant("a shift of two pixels", draw_shifted, mode, reference, setup);
    plant("the wrong blue", draw_recoloured, mode, reference, setup);
    plant_hole(test, mode, 2, reference, setup);
    plant_hole(test, &mode_lod, 5, reference, setup);
    plant_missing_object(test, mode, reference, setup);
}

// ---- The cases

static void check_real_modes(const Case *test, const RenderSetup *setup) {
    g_autofree char *path = scratch_file("report.txt", "", 0), *report = NULL;
    VerifyPlan plan = {setup,
                       all_modes,
                       test->width,
                       test->height,
                       test->camera ? &test->path : NULL,
                       scratch_folder(),
                       fopen(path, "w")};
    VerifyCounts counts = {0};
    g_autoptr(GError) error = NULL;
    bool ran = verify_run(&plan, &counts, &error);
    fclose(plan.report);
    g_assert_true(g_file_get_contents(path, &report, NULL, NULL));
    if (!ran && test->camera && error_status(error) == BAD_INPUT)
        g_test_message("refused: %s",
                       error->message); // the camera is in the ground or sees only sky
    else if (!ran || counts.failed > 0 || counts.passed == 0)
        complain("%s", ran ? report : error->message);
}

static void test_case(Studio *studio, const void *data) {
    int seed = GPOINTER_TO_INT(data);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autofree char *name = choose_world(random, seed);
    Case test = {.random = random, .source = {.name = name, .seed = 1}};
    static const int counts[] = {100, 100, 7, 900};
    bool is_vox = files_has_extension(name, ".vox");
    if (strchr(name, ':'))
        test.source.seed = seed;
    else if (files_has_extension(name, ".obj"))
        test.source.count = counts[g_rand_int_range(random, 0, G_N_ELEMENTS(counts))];
    test.source.models = is_vox && g_rand_int_range(random, 0, 4) == 0;
    g_autoptr(GError) error = NULL;
    g_autoptr(World) world = source_open(&test.source, &error);
    if (!world && (*given_worlds || strstr(error->message, "needs Assimp"))) {
        g_test_skip(error->message);
        return;
    }
    g_assert_no_error(error);
    // From above at 180 pixels high, the terrain of every fifth seed has edges on pixel centres.
    bool aligned = !*given_worlds && seed % 5 == 0;
    g_autofree char *camera = test.camera =
        aligned ? g_strdup("top") : choose_camera(random, world);
    g_assert_true(!camera || path_parse(camera, &test.path, NULL));
    test.width = 320;
    test.height = 180;
    if (!aligned)
        choose_size(&test);
    RenderSetup setup = studio_setup(studio, world, g_rand_int_range(random, 0, SHADINGS));
    setup.settings.budget = 60000000; // `naive` would take most of the time in a large world
    g_test_message("%s, seed %u, count %d, camera %s, size %dx%d, %s shading", name,
                   test.source.seed, test.source.count, camera ? camera : "not given", test.width,
                   test.height, shading_names[setup.settings.shading]);
    check_real_modes(&test, &setup);

    CameraPose pose = path_pose(&test.path, world, (float)test.width / test.height, 0);
    Camera timed = camera_create(pose, world, test.width, test.height, 0);
    g_auto(Reference) reference = {0};
    g_assert_true(picture_check_begin(&reference, &setup, all_modes, &timed, NULL));
    for (const Mode *const *mode = all_modes; *mode; mode++) {
        g_autoptr(Renderer) renderer = renderer_create(*mode, &setup, NULL);
        g_autofree char *fault = NULL;
        g_assert_true(!renderer || picture_check_mode(&reference, renderer, &fault, NULL));
        if (fault)
            complain("bench, %s: %s", (*mode)->name, fault);
    }
    check_planted_faults(&test, &reference, &setup);
}

// A hole or a missing object is planted only where the picture has room for it.
static void test_faults_were_planted(void) {
    g_test_message("%d holes and %d missing objects", holes_planted, objects_removed);
    g_assert_cmpint(holes_planted, >=, case_count);
    g_assert_cmpint(objects_removed, >=, case_count / 4);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    if (argc > 1)
        case_count = (int)g_ascii_strtoll(argv[1], NULL, 10);
    if (argc > 2)
        first_seed = (int)g_ascii_strtoll(argv[2], NULL, 10);
    given_worlds = argv + MIN(argc, 3);
    for (int seed = first_seed; seed < first_seed + case_count; seed++) {
        g_autofree char *name = g_strdup_printf("/spread/seed-%d", seed);
        studio_add(name, test_case, GINT_TO_POINTER(seed));
    }
    g_test_add_func("/spread/faults-were-planted", test_faults_were_planted);
    return g_test_run();
}
