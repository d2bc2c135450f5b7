// Everything about one frame that is the same in every mode.
#pragma once

#include "camera/pose.h"

typedef struct Camera {
    CameraPose pose;
    float aspect;
    int pixels_high;
    float pixels_per_cell; // across a cell that is one cell ahead; or anywhere, if orthographic
    float near_plane, far_plane;
    bool in_open_air; // in perspective, and with nothing so close that the near plane cuts it
    mat4s clip_from_world;
    float fog_start, fog_density; // fog is full at fog_start + 1 / fog_density from the eye
    double seconds;
    const struct Camera *culling_camera; // a frozen view to cull for instead, or NULL
} Camera;

Camera camera_create(CameraPose pose, const World *world, int width, int height, double seconds);

// How far ahead of the eye a value in the depth buffer lies.
double camera_depth_to_distance(const Camera *camera, double depth);
