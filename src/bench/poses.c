#include "bench/poses.h"

#include "base/hash.h"
#include "camera/path.h"

// Looks about at random, starting near the middle of the picture, for something that a ray hits.
static Hit find_something(const World *world, CameraPose camera, float aspect, Ray *ray) {
    enum { TRIES = 4000 };
    Box cell_box = world_cell_box(world);
    Hit hit = {.type = TYPE_AIR};
    for (int i = 0; i < TRIES && hit.type == TYPE_AIR; i++) {
        float spread = fminf(2, 0.3f + (float)i / 100);
        vec2s point = {
            {spread * (hash_unit(2, i, 0) - 0.5f), spread * (hash_unit(2, i, 1) - 0.5f)}};
        *ray = pose_ray(camera, aspect, point);
        hit = raycast(world, cell_box, *ray);
    }
    return hit;
}

// A ray crosses only air on its way to a hit, so any point along it is a safe place to stand.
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
    // A little off true, so that no edge runs along a whole row of pixel centres.
    CameraPose above = path_pose(&(CameraPath){.kind = PATH_TOP}, world, aspect, 0);
    above = pose_zoom(above, 1.05f);
    float height = glms_vec3_distance(above.eye, above.target) +
                   0.1f * glms_vec3_norm(box_size(world_box(world)));
    above.eye = glms_vec3_muladds((vec3s){{-0.005f, 1, 0.12f}}, height, above.target);
    poses[count++] = (NamedPose){"top", above};
    CameraPose camera = path_pose(&walk, world, aspect, 0.21f);
    Ray ray;
    if (world_clearance(world, camera.eye) > 0.2f &&
        find_something(world, camera, aspect, &ray).type != TYPE_AIR)
        poses[count++] = (NamedPose){"ground", camera};
    if (close_up(world, poses[0].camera, aspect, 18.3f, &camera))
        poses[count++] = (NamedPose){"near", camera};
    if (close_up(world, poses[1].camera, aspect, 4.7f, &camera))
        poses[count++] = (NamedPose){"close", camera};
    return count;
}
