#include "sim/view.h"

static const float NEAREST_PLANE = 0.05f;
static const float SHORTEST_FOG = 220; // cells, so that a small model is not hazy

// The near plane stands as far out as it can. Close in, it would leave so little depth precision
// that the hidden sides of distant cubes fought with their tops.
static float near_plane(Camera camera, const World *world, float aspect) {
    float slope = tanf(CAMERA_FIELD_OF_VIEW / 2);
    float to_corner = sqrtf(1 + slope * slope * (1 + aspect * aspect));
    return fmaxf(NEAREST_PLANE, 0.99f * probe_clearance(world, camera.eye) / to_corner);
}

View view_of(Camera camera, const World *world, int width, int height, double seconds) {
    float aspect = (float)width / (float)height;
    CameraAxes axes = camera_axes(camera);
    Box box = world_box(world);
    View view = {.camera = camera, .aspect = aspect, .pixels_high = height, .seconds = seconds};
    if (camera.map_height <= 0)
        view.near_plane = near_plane(camera, world, aspect);
    view.in_open_air = view.near_plane > NEAREST_PLANE;
    view.far_plane = 2 * view.near_plane;
    for (int corner = 0; corner < 8; corner++) {
        vec3s to_corner = glms_vec3_sub(box_corner(box, corner), camera.eye);
        view.far_plane = fmaxf(view.far_plane, 1.01f * glms_vec3_dot(to_corner, axes.forward) + 1);
    }

    view.pixels_a_cell =
        (float)height /
        (camera.map_height > 0 ? camera.map_height : 2 * tanf(CAMERA_FIELD_OF_VIEW / 2));
    mat4s clip_from_eye;
    if (camera.map_height > 0) {
        float up = camera.map_height / 2, right = up * aspect;
        clip_from_eye = glms_ortho(-right, right, -up, up, view.near_plane, view.far_plane);
    } else {
        clip_from_eye =
            glms_perspective(CAMERA_FIELD_OF_VIEW, aspect, view.near_plane, view.far_plane);
        view.fog_start = box_distance(box, camera.eye);
        view.fog_density = 1 / fmaxf(SHORTEST_FOG, 1.1f * glms_vec3_norm(box_size(box)));
    }
    // Turning and moving are kept apart: far from the origin, eye + forward would round.
    mat4s eye_from_world = glms_translate(glms_lookat(glms_vec3_zero(), axes.forward, axes.up),
                                          glms_vec3_negate(camera.eye));
    view.clip_from_world = glms_mat4_mul(clip_from_eye, eye_from_world);
    return view;
}

double view_depth_ahead(const View *view, double depth) {
    double nearest = view->near_plane, farthest = view->far_plane;
    if (view->camera.map_height > 0)
        return nearest + depth * (farthest - nearest);
    return nearest * farthest / (farthest - depth * (farthest - nearest));
}
