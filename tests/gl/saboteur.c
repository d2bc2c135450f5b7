// Plants faults that are hard to see, and checks that verify finds them.
#include "bench/reference.h"
#include "bench/verify.h"
#include "modes/modes.h"
#include "support/studio.h"

static Cell victim;

static bool mesh_all_but_one(const PaddedChunk *chunk, bool occlusion, Vector *out) {
    bool ok = mesh_objects(chunk, occlusion, out);
    for (size_t i = 0; i < out->count; i++) {
        Cell cell = cell_at_point(object_position(&VECTOR_AT(out, Object, i)));
        if (cell.x == victim.x && cell.y == victim.y && cell.z == victim.z)
            VECTOR_AT(out, Object, i) = VECTOR_AT(out, Object, --out->count);
    }
    return ok;
}

// The hole of a missing cube often shows the same grass as the cube did.
static void test_one_missing_cube(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(World) world = open_world("terrain:48", 1);
    RenderSetup setup = studio_setup(studio, world, SHADING_PLAIN);
    Mode saboteur = mode_instanced;
    saboteur.name = "saboteur";
    saboteur.mesher = mesh_all_but_one;
    VerifyPlan plan = {.setup = &setup,
                       .modes = (const Mode *const[]){&mode_instanced, &saboteur, NULL},
                       .width = studio->target.width,
                       .height = studio->target.height,
                       .folder = scratch_folder(),
                       .report = stderr};
    Camera camera = studio_overview(studio, world, 0);
    for (int i = 0; i < 6; i++) {
        Ray ray = pose_ray(camera.pose, camera.aspect, (vec2s){{0.1f * i - 0.25f, -0.1f * i}});
        Hit hit = raycast(world, world_cell_box(world), ray);
        g_assert_cmpuint(hit.type, !=, TYPE_AIR);
        victim = cell_at_point(glms_vec3_muladds(ray.direction, hit.distance + 1e-3f, ray.origin));
        VerifyCounts counts = {0};
        g_assert_true(verify_run(&plan, &counts, NULL));
        g_assert_cmpint(counts.passed, ==, 1);
        g_assert_cmpint(counts.failed, ==, 1);
    }
    g_autofree char *path = g_build_filename(plan.folder, "verify-saboteur-plain-front.png", NULL);
    g_assert_cmpint(remove(path), ==, 0);
}

// A fault that all the modes share is in the reference too, so only the rays can find it.
static void test_wrong_reference(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(World) world = open_world("terrain:32", 1);
    enum { NO_FAULT, NOTHING_DRAWN, UPSIDE_DOWN, RED_AND_BLUE_SWAPPED, SKY_COLOURED, FAULTS };
    for (int i = 0; i < FAULTS * SHADINGS; i++) {
        int fault = i / SHADINGS;
        RenderSetup setup = studio_setup(studio, world, i % SHADINGS);
        if (fault == RED_AND_BLUE_SWAPPED && setup.settings.shading == SHADING_FULL)
            continue; // full light is coloured, so the rays allow it many hues
        g_auto(Reference) reference = {0};
        NamedPose pose = {"front", studio_overview(studio, world, 0).pose};
        g_assert_true(reference_create(&reference, &mode_shared, &setup, 480, 270, NULL));
        g_assert_true(reference_add_pose(&reference, pose, NULL));
        const Picture *right = &reference.pictures[0];
        size_t count = (size_t)right->width * right->height;
        g_auto(Picture)
            wrong = {right->width, right->height, g_new(Colour, count), g_new(float, count)};
        for (size_t pixel = 0; pixel < count; pixel++) {
            size_t from = fault == UPSIDE_DOWN ? count - 1 - pixel : pixel;
            Colour colour = right->colours[from];
            if (fault == RED_AND_BLUE_SWAPPED)
                colour = (Colour){colour.b, colour.g, colour.r, 255};
            wrong.colours[pixel] = fault == SKY_COLOURED ? world->sky : colour;
            wrong.depths[pixel] = fault == NOTHING_DRAWN ? 1 : right->depths[from];
        }
        g_assert_cmpint(ray_check(&reference.shots[0], &wrong).passes, ==, fault == NO_FAULT);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    studio_add("/verify/one-missing-cube", test_one_missing_cube, NULL);
    studio_add("/verify/wrong-reference", test_wrong_reference, NULL);
    return g_test_run();
}
