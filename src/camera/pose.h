// A pose says where the camera is (the eye) and which point it looks at (the target). The functions
// that move a pose return the new pose.
#pragma once

#include "world/raycast.h"

#define CAMERA_FIELD_OF_VIEW (60 * GLM_PIf / 180) // This is the vertical angle.

typedef struct {
    vec3s eye, target;
    float ortho_height; // If this is above 0, the view is orthographic and this many cells high.
} CameraPose;

typedef struct {
    vec3s right, up, forward;
} PoseAxes;

static inline bool poses_equal(CameraPose a, CameraPose b) {
    return glms_vec3_eqv(a.eye, b.eye) && glms_vec3_eqv(a.target, b.target) &&
           a.ortho_height == b.ortho_height;
}

PoseAxes pose_axes(CameraPose pose);

// Returns the ray through a point of the picture. Its coordinates go from -1 to 1, and y points up.
Ray pose_ray(CameraPose pose, float aspect, vec2s point);

CameraPose pose_between(CameraPose from, CameraPose to, float fraction);

// A drag of 1 is the height of the picture, and y points down. An orthographic view only pans.
CameraPose pose_orbit(CameraPose pose, vec2s drag); // The eye turns around the target.
CameraPose pose_look(CameraPose pose, vec2s drag);  // The target turns around the eye.
CameraPose pose_pan(CameraPose pose, vec2s drag);

// Multiplies the distance from the eye to the target by `factor`.
CameraPose pose_zoom(CameraPose pose, float factor);

// Moves the pose by `step` cells: x is to the right, y is straight up, and z is forward.
CameraPose pose_fly(CameraPose pose, vec3s step);
