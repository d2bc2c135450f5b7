#include "camera/camera.h"
#include "camera/path.h"
#include "sim/camera_controller.h"
#include "sim/sim.h"
#include "support/worlds.h"

static void test_overview_frames_the_world(void) {
    g_autoptr(World) world = open_world("terrain:96", 2);
    for (int i = 0; i < 16; i++) {
        float aspect = i % 2 ? 0.6f : 1.8f, widest = 0;
        CameraPose pose = path_pose(&(CameraPath){.kind = PATH_OVERVIEW}, world, aspect, i / 16.f);
        Camera camera = camera_create(pose, world, i % 2 ? 600 : 1800, 1000, 0);
        for (size_t corner = 0; corner < 8 * world->chunks.count; corner++) {
            vec3s point = box_corner(world_chunk(world, corner / 8)->box, corner % 8);
            vec4s clip = glms_mat4_mulv(camera.clip_from_world, glms_vec4(point, 1));
            g_assert_cmpfloat(fabsf(clip.z), <, clip.w);
            widest = fmaxf(widest, fmaxf(fabsf(clip.x), fabsf(clip.y)) / clip.w);
        }
        g_assert_true(widest > 0.9f && widest < 1);
    }
}

static void test_the_near_plane_cuts_nothing(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autoptr(World) world = random_world(random);
    int far_out = 0;
    for (int i = 0; i < 300; i++) {
        CameraPose pose = {
            .eye = {{g_rand_double_range(random, -30, 70), g_rand_double_range(random, -20, 25),
                     g_rand_double_range(random, -30, 60)}},
            .target = {{15, 0, 15}}};
        if (world_clearance(world, pose.eye) < 0.1f)
            continue;
        Camera camera = camera_create(pose, world, 200, 100, 0);
        far_out += camera.near_plane > 3;
        for (int j = 0; j < 60; j++) {
            vec2s point = {
                {g_rand_double_range(random, -1, 1), g_rand_double_range(random, -1, 1)}};
            Ray ray = pose_ray(pose, 2, point);
            float distance = raycast(world, world_cell_box(world), ray).distance;
            g_assert_cmpfloat(distance * glms_vec3_dot(ray.direction, pose_axes(pose).forward), >,
                              camera.near_plane);
        }
    }
    g_assert_cmpint(far_out, >, 100);
}

static void test_the_walk_stays_in_the_open(void) {
    for (uint32_t seed = 0; seed < 4; seed++) {
        g_autoptr(World) world = open_world("terrain:128", seed);
        for (int step = 0; step <= 50; step++) {
            CameraPose pose = path_pose(&(CameraPath){.kind = PATH_GROUND}, world, 1, step / 50.f);
            g_assert_cmpfloat(world_clearance(world, pose.eye), >, 1);
        }
    }
}

static void test_poses(void) {
    CameraPath path;
    g_assert_true(path_parse("0,10,0,0,0,0:4, 10, -2.5e1,4,0,0", &path, NULL));
    CameraPose halfway = path_pose(&path, NULL, 1, 0.5f);
    g_assert_true(glms_vec3_eqv(halfway.eye, (vec3s){{2, 10, -12.5f}}));
    g_assert_true(glms_vec3_eqv(pose_axes(path.from).up, (vec3s){{0, 0, -1}}));
    static const char *const bad[] = {
        "", "side", "1,2,3", "1,2,3,1,2,3", "1,2,3,4,5,nan", "1,2,3,4,5,6:"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_false(path_parse(bad[i], &path, NULL));
}

static void test_the_eye_may_pass_through_the_target(void) {
    g_autoptr(World) world = open_world("terrain:16", 1);
    CameraPath path;
    g_assert_true(path_parse("0,20,8,8,20,8:16,20,8,8,20,8", &path, NULL));
    Camera camera = camera_create(path_pose(&path, world, 1, 0.5f), world, 100, 100, 0);
    g_assert_true(fabsf(glms_mat4_det(camera.clip_from_world)) > 0);
}

static void test_flight_ignores_the_frame_rate(void) {
    g_autoptr(World) world = open_world("cubes:10", 0);
    static const int rates[] = {7, 60, 144, 1000};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        g_autoptr(Events) events = events_new();
        g_autoptr(Sim) sim =
            sim_new(world, events, (CameraPose){.target = {{0, 0, -1}}}, NULL, NULL);
        float speed = controller_create(world, (CameraPose){0}).speed;
        sim_do(sim, (Action){ACTION_MOVE, .thrust = {{0, 0, 1}}}, NULL);
        for (int frame = 1; frame <= 2 * rates[i]; frame++) {
            sim_advance(sim, 1.0 / rates[i], NULL);
            // The picture is one tick behind the clock, so it can be interpolated between ticks.
            double flown = fmax(0, (double)frame / rates[i] - 1.0 / TICKS_PER_SECOND);
            g_assert_cmpfloat_with_epsilon(-sim_status(sim).camera.eye.z, speed * flown, 1e-3);
        }
        g_assert_cmpfloat_with_epsilon(sim_status(sim).seconds, 2, 1e-6);
    }
}

static void test_the_camera_keeps_out_of_the_ground(void) {
    g_autoptr(World) world = open_world("terrain:64", 1);
    CameraController controller =
        controller_create(world, path_pose(&(CameraPath){0}, world, 1, 0));
    controller.thrust.y = -1;
    for (int step = 0; step < 200; step++) {
        controller_do(&controller,
                      step < 40 ? (Action){ACTION_ZOOM, .factor = 0.9f}
                                : (Action){ACTION_ORBIT, .drag = {{0.02f, -0.01f}}},
                      NULL);
        controller_tick(&controller);
        g_assert_cmpuint(world_get(world, cell_at_point(controller.now.eye)), ==, TYPE_AIR);
        g_assert_cmpfloat(controller.now.eye.y, >, 0);
    }
}

static void test_the_walk_sees_a_tiny_world(void) {
    g_autoptr(World) world = open_world("terrain:2", 1);
    for (int step = 0; step <= 4; step++) {
        CameraPose pose = path_pose(&(CameraPath){.kind = PATH_GROUND}, world, 2, step / 4.f);
        Ray ahead = pose_ray(pose, 2, (vec2s){{0, 0}});
        g_assert_cmpuint(raycast(world, world_cell_box(world), ahead).type, !=, TYPE_AIR);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/camera/overview-frames-the-world", test_overview_frames_the_world);
    g_test_add_func("/camera/the-near-plane-cuts-nothing", test_the_near_plane_cuts_nothing);
    g_test_add_func("/camera/the-walk-stays-in-the-open", test_the_walk_stays_in_the_open);
    g_test_add_func("/camera/poses", test_poses);
    g_test_add_func("/camera/eye-passes-target", test_the_eye_may_pass_through_the_target);
    g_test_add_func("/camera/flight-ignores-the-frame-rate", test_flight_ignores_the_frame_rate);
    g_test_add_func("/camera/keeps-out-of-the-ground", test_the_camera_keeps_out_of_the_ground);
    g_test_add_func("/camera/the-walk-sees-a-tiny-world", test_the_walk_sees_a_tiny_world);
    return g_test_run();
}
