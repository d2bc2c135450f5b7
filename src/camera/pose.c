#include "camera/pose.h"

static const vec3s WORLD_UP = {{0, 1, 0}};
static const float RADIANS_PER_DRAG = 3.5f;
// The pitch stays under 90 degrees, where "right" is undefined.
static const float MAX_PITCH = 1.55f;
static const float MIN_DISTANCE = 0.5f, MAX_DISTANCE = 60000;

PoseAxes pose_axes(CameraPose pose) {
    vec3s forward = glms_vec3_normalize(glms_vec3_sub(pose.target, pose.eye));
    if (glms_vec3_norm2(forward) == 0) // On a path between two poses, the eye can pass the target.
        forward.z = -1;
    bool vertical = hypotf(forward.x, forward.z) < 1e-5f;
    vec3s right =
        vertical ? (vec3s){{1, 0, 0}} : glms_vec3_normalize(glms_vec3_cross(forward, WORLD_UP));
    return (PoseAxes){right, glms_vec3_cross(right, forward), forward};
}

// Returns the offset in the world from the centre of the picture to `point`, scaled by `height`.
static vec3s picture_offset(PoseAxes axes, vec2s point, float height) {
    return glms_vec3_muladds(axes.up, point.y * height,
                             glms_vec3_scale(axes.right, point.x * height));
}

Ray pose_ray(CameraPose pose, float aspect, vec2s point) {
    PoseAxes axes = pose_axes(pose);
    point.x *= aspect;
    if (pose.ortho_height > 0)
        return (Ray){glms_vec3_add(pose.eye, picture_offset(axes, point, pose.ortho_height / 2)),
                     axes.forward};
    vec3s offset = picture_offset(axes, point, tanf(CAMERA_FIELD_OF_VIEW / 2));
    return (Ray){pose.eye, glms_vec3_normalize(glms_vec3_add(axes.forward, offset))};
}

CameraPose pose_between(CameraPose from, CameraPose to, float fraction) {
    return (CameraPose){glms_vec3_lerp(from.eye, to.eye, fraction),
                        glms_vec3_lerp(from.target, to.target, fraction),
                        glm_lerp(from.ortho_height, to.ortho_height, fraction)};
}

static CameraPose translated(CameraPose pose, vec3s step) {
    pose.eye = glms_vec3_add(pose.eye, step);
    pose.target = glms_vec3_add(pose.target, step);
    return pose;
}

// Returns the vector from the eye to the target, after a drag has rotated it.
static vec3s rotated_view(CameraPose pose, vec2s drag) {
    PoseAxes axes = pose_axes(pose);
    float yaw = atan2f(axes.right.z, axes.right.x) + drag.x * RADIANS_PER_DRAG;
    float pitch = asinf(glm_clamp(axes.forward.y, -1, 1)) - drag.y * RADIANS_PER_DRAG;
    pitch = glm_clamp(pitch, -MAX_PITCH, MAX_PITCH);
    vec3s forward = {{sinf(yaw) * cosf(pitch), sinf(pitch), -cosf(yaw) * cosf(pitch)}};
    return glms_vec3_scale(forward, glms_vec3_distance(pose.eye, pose.target));
}

CameraPose pose_orbit(CameraPose pose, vec2s drag) {
    if (pose.ortho_height > 0)
        return pose_pan(pose, drag);
    pose.eye = glms_vec3_sub(pose.target, rotated_view(pose, drag));
    return pose;
}

CameraPose pose_look(CameraPose pose, vec2s drag) {
    if (pose.ortho_height > 0)
        return pose_pan(pose, drag);
    pose.target = glms_vec3_add(pose.eye, rotated_view(pose, glms_vec2_scale(drag, 0.5f)));
    return pose;
}

CameraPose pose_pan(CameraPose pose, vec2s drag) {
    float height = pose.ortho_height > 0 ? pose.ortho_height
                                         : 2 * tanf(CAMERA_FIELD_OF_VIEW / 2) *
                                               glms_vec3_distance(pose.eye, pose.target);
    return translated(pose, picture_offset(pose_axes(pose), (vec2s){{-drag.x, drag.y}}, height));
}

CameraPose pose_zoom(CameraPose pose, float factor) {
    if (pose.ortho_height > 0) {
        pose.ortho_height = glm_clamp(pose.ortho_height * factor, MIN_DISTANCE, MAX_DISTANCE);
        return pose;
    }
    float distance = glms_vec3_distance(pose.eye, pose.target) * factor;
    pose.eye = glms_vec3_muladds(pose_axes(pose).forward,
                                 -glm_clamp(distance, MIN_DISTANCE, MAX_DISTANCE), pose.target);
    return pose;
}

CameraPose pose_fly(CameraPose pose, vec3s step) {
    PoseAxes axes = pose_axes(pose);
    if (pose.ortho_height > 0)
        return translated(pose, picture_offset(axes, (vec2s){{step.x, step.z}}, 1));
    vec3s offset = glms_vec3_muladds(axes.forward, step.z, glms_vec3_scale(axes.right, step.x));
    return translated(pose, glms_vec3_muladds(WORLD_UP, step.y, offset));
}
