// A Camera holds the view and the projection for one frame. Every mode receives the same Camera.
#pragma once

#include "camera/pose.h"

typedef struct Camera {
    CameraPose pose;
    float aspect;
    int pixels_high;
    // A cell at distance 1 is this many pixels wide. In an orthographic view, every cell is.
    float pixels_per_cell;
    float near_plane, far_plane;
    bool near_plane_is_clear; // The view is in perspective, and the near plane cuts nothing.
    mat4s clip_from_world;
    float fog_start, fog_density; // The fog is opaque at fog_start + 1 / fog_density.
    double seconds;
    const struct Camera *culling_camera; // If this is not NULL, culling uses this frozen camera.
} Camera;

Camera camera_create(CameraPose pose, const World *world, int width, int height, double seconds);

// Converts a value from the depth buffer to a distance along the view direction.
double camera_depth_to_distance(const Camera *camera, double depth);
