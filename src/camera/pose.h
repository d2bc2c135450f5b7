// Where the world is seen from, and how mouse and keys move that.
#pragma once

#include "world/raycast.h"

#define CAMERA_FIELD_OF_VIEW (60 * GLM_PIf / 180) // from the bottom of the picture to the top

typedef struct {
    vec3s eye, target;
    float map_height; // above 0, the view is orthographic and this many cells high
} CameraPose;

typedef struct {
    vec3s right, up, forward;
} PoseAxes;

static inline bool poses_equal(CameraPose a, CameraPose b) {
    return glms_vec3_eqv(a.eye, b.eye) && glms_vec3_eqv(a.target, b.target) &&
           a.map_height == b.map_height;
}

PoseAxes pose_axes(CameraPose camera);

// The ray through a point of the picture, each coordinate from -1 to 1 with y up.
Ray pose_ray(CameraPose camera, float aspect, vec2s point);

CameraPose pose_between(CameraPose from, CameraPose to, float fraction);

// A drag is measured in heights of the picture, with y down. On a map, both of these pan.
CameraPose pose_orbit(CameraPose camera, vec2s drag); // swings the eye about the target
CameraPose pose_look(CameraPose camera, vec2s drag);  // swings the target about the eye
CameraPose pose_pan(CameraPose camera, vec2s drag);

// Multiplies the distance to the target.
CameraPose pose_zoom(CameraPose camera, float factor);

// Moves by `step` cells: x to the right, y up the world, z along the line of sight.
CameraPose pose_fly(CameraPose camera, vec3s step);
