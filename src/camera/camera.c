#include "camera/camera.h"

static const float NEAREST_PLANE = 0.05f;
// Fog is spread over at least this many cells, so that a small model looks clear.
static const float SHORTEST_FOG = 220;

// The near plane is put as far away as possible without cutting anything. A very close near plane
// wastes depth precision, and the faces of distant cubes then flicker (z-fighting).
static float near_plane(CameraPose pose, const World *world, float aspect) {
    float slope = tanf(CAMERA_FIELD_OF_VIEW / 2);
    float to_corner = sqrtf(1 + slope * slope * (1 + aspect * aspect));
    return fmaxf(NEAREST_PLANE, 0.99f * world_clearance(world, pose.eye) / to_corner);
}

Camera camera_create(CameraPose pose, const World *world, int width, int height, double seconds) {
    float aspect = (float)width / (float)height;
    PoseAxes axes = pose_axes(pose);
    Box box = world_box(world);
    Camera camera = {.pose = pose, .aspect = aspect, .pixels_high = height, .seconds = seconds};
    if (pose.ortho_height <= 0)
        camera.near_plane = near_plane(pose, world, aspect);
    camera.near_plane_is_clear = camera.near_plane > NEAREST_PLANE;
    camera.far_plane = 2 * camera.near_plane;
    for (int corner = 0; corner < 8; corner++) {
        vec3s to_corner = glms_vec3_sub(box_corner(box, corner), pose.eye);
        camera.far_plane =
            fmaxf(camera.far_plane, 1.01f * glms_vec3_dot(to_corner, axes.forward) + 1);
    }

    mat4s clip_from_eye;
    if (pose.ortho_height > 0) {
        camera.pixels_per_cell = (float)height / pose.ortho_height;
        float up = pose.ortho_height / 2, right = up * aspect;
        clip_from_eye = glms_ortho(-right, right, -up, up, camera.near_plane, camera.far_plane);
    } else {
        camera.pixels_per_cell = (float)height / (2 * tanf(CAMERA_FIELD_OF_VIEW / 2));
        clip_from_eye =
            glms_perspective(CAMERA_FIELD_OF_VIEW, aspect, camera.near_plane, camera.far_plane);
        camera.fog_start = box_distance(box, pose.eye);
        camera.fog_density = 1 / fmaxf(SHORTEST_FOG, 1.1f * glms_vec3_norm(box_size(box)));
    }
    // The translation is a separate step, because eye + forward is imprecise far from the origin.
    mat4s eye_from_world = glms_translate(glms_lookat(glms_vec3_zero(), axes.forward, axes.up),
                                          glms_vec3_negate(pose.eye));
    camera.clip_from_world = glms_mat4_mul(clip_from_eye, eye_from_world);
    return camera;
}

double camera_depth_to_distance(const Camera *camera, double depth) {
    double nearest = camera->near_plane, farthest = camera->far_plane;
    if (camera->pose.ortho_height > 0)
        return nearest + depth * (farthest - nearest);
    return nearest * farthest / (farthest - depth * (farthest - nearest));
}
