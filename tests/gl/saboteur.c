// verify must notice one missing cube, even where the same grass shows through the hole.
#include "bench/verify.h"
#include "modes/modes.h"
#include "support/studio.h"

static Cell victim;

static bool mesh_all_but_one(const PaddedChunk *chunk, bool occlusion, Vector *out) {
    bool ok = mesh_objects(chunk, occlusion, out);
    for (size_t i = 0; i < out->count; i++) {
        Cell cell = cell_holding(object_place(&VECTOR_AT(out, Object, i)));
        if (cell.x == victim.x && cell.y == victim.y && cell.z == victim.z)
            VECTOR_AT(out, Object, i) = VECTOR_AT(out, Object, --out->count);
    }
    return ok;
}

static void test_one_missing_cube(Studio *studio, G_GNUC_UNUSED const void *data) {
    g_autoptr(World) world = open_world("terrain:48", 1);
    RenderSetup setup = studio_stage(studio, world, SHADING_PLAIN);
    Mode saboteur = mode_instanced;
    saboteur.name = "saboteur";
    saboteur.mesher = mesh_all_but_one;
    VerifyPlan plan = {.setup = &setup,
                       .modes = (const Mode *const[]){&mode_instanced, &saboteur, NULL},
                       .target = &studio->target,
                       .folder = scratch_folder(),
                       .report = stderr};
    Camera camera = studio_overview(studio, world, 0);
    for (int i = 0; i < 6; i++) {
        Ray ray = pose_ray(camera.pose, camera.aspect, (vec2s){{0.1f * i - 0.25f, -0.1f * i}});
        Hit hit = raycast(world, world_cell_box(world), ray);
        g_assert_cmpuint(hit.type, !=, TYPE_AIR);
        victim = cell_holding(glms_vec3_muladds(ray.direction, hit.distance + 1e-3f, ray.origin));
        Verdicts verdicts = {0};
        g_assert_true(verify_run(&plan, &verdicts, NULL));
        g_assert_cmpint(verdicts.passed, ==, 1);
        g_assert_cmpint(verdicts.failed, ==, 1);
    }
    g_autofree char *path = g_build_filename(plan.folder, "verify-saboteur-plain-front.png", NULL);
    g_assert_cmpint(remove(path), ==, 0);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    studio_add("/verify/one-missing-cube", test_one_missing_cube, NULL);
    return g_test_run();
}
