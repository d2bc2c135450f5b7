#include "bench/poses.h"

#include "base/hash.h"

// Casts random rays until a ray hits something. The first rays are near the middle of the picture.
static Hit find_something(const World *world, CameraPose pose, float aspect, Ray *ray) {
    enum { TRIES = 4000 };
    Box cell_box = world_cell_box(world);
    Hit hit = {.type = TYPE_AIR};
    for (int i = 0; i < TRIES && hit.type == TYPE_AIR; i++) {
        float spread = fminf(2, 0.3f + (float)i / 100);
        vec2s point = {
            {spread * (hash_unit(2, i, 0) - 0.5f), spread * (hash_unit(2, i, 1) - 0.5f)}};
        *ray = pose_ray(pose, aspect, point);
        hit = raycast(world, cell_box, *ray);
    }
    return hit;
}

// A ray crosses only air on its way to a hit, so the camera can stand anywhere on the ray.
static bool close_up(const World *world, CameraPose from, float aspect, float distance,
                     CameraPose *close) {
    Ray ray;
    Hit hit = find_something(world, from, aspect, &ray);
    if (hit.type == TYPE_AIR)
        return false;
    *close = (CameraPose){
        .eye = glms_vec3_muladds(ray.direction, fmaxf(0, hit.distance - distance), ray.origin),
        .target = glms_vec3_muladds(ray.direction, hit.distance, ray.origin)};
    return world_clearance(world, close->eye) > 0.2f;
}

size_t poses_find(const World *world, float aspect, NamedPose poses[POSES_MAX]) {
    const CameraPath orbit = {.kind = PATH_OVERVIEW}, walk = {.kind = PATH_GROUND};
    size_t count = 0;
    poses[count++] = (NamedPose){"front", path_pose(&orbit, world, aspect, 0)};
    poses[count++] = (NamedPose){"back", path_pose(&orbit, world, aspect, 0.47f)};
    // The camera leans a little, so that it sees the sides of the cubes as well as their tops.
    CameraPose above = path_pose(&(CameraPath){.kind = PATH_TOP}, world, aspect, 0);
    above = pose_zoom(above, 1.05f);
    float height = glms_vec3_distance(above.eye, above.target) +
                   0.1f * glms_vec3_norm(box_size(world_box(world)));
    above.eye = glms_vec3_muladds((vec3s){{-0.005f, 1, 0.12f}}, height, above.target);
    poses[count++] = (NamedPose){"top", above};
    CameraPose pose = path_pose(&walk, world, aspect, 0.21f);
    Ray ray;
    if (world_clearance(world, pose.eye) > 0.2f &&
        find_something(world, pose, aspect, &ray).type != TYPE_AIR)
        poses[count++] = (NamedPose){"ground", pose};
    if (close_up(world, poses[0].pose, aspect, 18.3f, &pose))
        poses[count++] = (NamedPose){"near", pose};
    if (close_up(world, poses[1].pose, aspect, 4.7f, &pose))
        poses[count++] = (NamedPose){"close", pose};
    return count;
}

size_t poses_on_path(const CameraPath *path, const World *world, float aspect,
                     NamedPose poses[POSES_MAX]) {
    static const char *const names[] = {"start", "middle", "end"};
    for (int i = 0; i < 3; i++)
        poses[i] = (NamedPose){names[i], path_pose(path, world, aspect, (float)i / 2)};
    return poses_equal(poses[0].pose, poses[1].pose) ? 1 : 3;
}

bool pose_is_in_ground(const World *world, CameraPose pose) {
    // The near plane cuts open any cell that is this close to the eye.
    Box around = {glms_vec3_subs(pose.eye, 0.08f), glms_vec3_adds(pose.eye, 0.08f)};
    for (int corner = 0; corner < 8; corner++)
        if (world_get(world, cell_at_point(box_corner(around, corner))) != TYPE_AIR)
            return true;
    return world->closed_below && pose.eye.y < 0;
}
