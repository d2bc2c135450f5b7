#include "camera/pose.h"

static const vec3s WORLD_UP = {{0, 1, 0}};
static const float RADIANS_A_DRAG = 3.5f;
static const float STEEPEST = 1.55f; // just short of straight up, where "right" has no meaning
static const float NEAREST = 0.5f, FARTHEST = 60000;

PoseAxes pose_axes(CameraPose camera) {
    vec3s forward = glms_vec3_normalize(glms_vec3_sub(camera.target, camera.eye));
    bool vertical = hypotf(forward.x, forward.z) < 1e-5f;
    vec3s right =
        vertical ? (vec3s){{1, 0, 0}} : glms_vec3_normalize(glms_vec3_cross(forward, WORLD_UP));
    return (PoseAxes){right, glms_vec3_cross(right, forward), forward};
}

// The step across the picture that leads from its centre to `point`, where it is `height` high.
static vec3s across_picture(PoseAxes axes, vec2s point, float height) {
    return glms_vec3_muladds(axes.up, point.y * height,
                             glms_vec3_scale(axes.right, point.x * height));
}

Ray pose_ray(CameraPose camera, float aspect, vec2s point) {
    PoseAxes axes = pose_axes(camera);
    point.x *= aspect;
    if (camera.map_height > 0)
        return (Ray){glms_vec3_add(camera.eye, across_picture(axes, point, camera.map_height / 2)),
                     axes.forward};
    vec3s aside = across_picture(axes, point, tanf(CAMERA_FIELD_OF_VIEW / 2));
    return (Ray){camera.eye, glms_vec3_normalize(glms_vec3_add(axes.forward, aside))};
}

CameraPose pose_between(CameraPose from, CameraPose to, float fraction) {
    return (CameraPose){glms_vec3_lerp(from.eye, to.eye, fraction),
                        glms_vec3_lerp(from.target, to.target, fraction),
                        glm_lerp(from.map_height, to.map_height, fraction)};
}

static CameraPose shifted(CameraPose camera, vec3s step) {
    camera.eye = glms_vec3_add(camera.eye, step);
    camera.target = glms_vec3_add(camera.target, step);
    return camera;
}

// From the eye to the target, after a drag.
static vec3s swung_sight(CameraPose camera, vec2s drag) {
    PoseAxes axes = pose_axes(camera);
    float yaw = atan2f(axes.right.z, axes.right.x) + drag.x * RADIANS_A_DRAG;
    float pitch = asinf(glm_clamp(axes.forward.y, -1, 1)) - drag.y * RADIANS_A_DRAG;
    pitch = glm_clamp(pitch, -STEEPEST, STEEPEST);
    vec3s sight = {{sinf(yaw) * cosf(pitch), sinf(pitch), -cosf(yaw) * cosf(pitch)}};
    return glms_vec3_scale(sight, glms_vec3_distance(camera.eye, camera.target));
}

CameraPose pose_orbit(CameraPose camera, vec2s drag) {
    if (camera.map_height > 0)
        return pose_pan(camera, drag);
    camera.eye = glms_vec3_sub(camera.target, swung_sight(camera, drag));
    return camera;
}

CameraPose pose_look(CameraPose camera, vec2s drag) {
    if (camera.map_height > 0)
        return pose_pan(camera, drag);
    camera.target = glms_vec3_add(camera.eye, swung_sight(camera, glms_vec2_scale(drag, 0.5f)));
    return camera;
}

CameraPose pose_pan(CameraPose camera, vec2s drag) {
    float height = camera.map_height > 0 ? camera.map_height
                                         : 2 * tanf(CAMERA_FIELD_OF_VIEW / 2) *
                                               glms_vec3_distance(camera.eye, camera.target);
    return shifted(camera, across_picture(pose_axes(camera), (vec2s){{-drag.x, drag.y}}, height));
}

CameraPose pose_zoom(CameraPose camera, float factor) {
    if (camera.map_height > 0) {
        camera.map_height = glm_clamp(camera.map_height * factor, NEAREST, FARTHEST);
        return camera;
    }
    float distance = glms_vec3_distance(camera.eye, camera.target) * factor;
    camera.eye = glms_vec3_muladds(pose_axes(camera).forward,
                                   -glm_clamp(distance, NEAREST, FARTHEST), camera.target);
    return camera;
}

CameraPose pose_fly(CameraPose camera, vec3s step) {
    PoseAxes axes = pose_axes(camera);
    if (camera.map_height > 0)
        return shifted(camera, across_picture(axes, (vec2s){{step.x, step.z}}, 1));
    vec3s level = glms_vec3_muladds(axes.forward, step.z, glms_vec3_scale(axes.right, step.x));
    return shifted(camera, glms_vec3_muladds(WORLD_UP, step.y, level));
}
