// Everything about one frame that is the same in every mode.
#pragma once

#include "sim/camera.h"

typedef struct View {
    Camera camera;
    float aspect;
    int pixels_high;
    float pixels_a_cell; // across a cell that is one cell ahead; or anywhere, if orthographic
    float near_plane, far_plane;
    bool in_open_air; // in perspective, and with nothing so close that the near plane cuts it
    mat4s clip_from_world;
    float fog_start, fog_density; // fog is full at fog_start + 1 / fog_density from the eye
    double seconds;
    const struct View *chosen_from; // a frozen view to cull for instead, or NULL
} View;

View view_of(Camera camera, const World *world, int width, int height, double seconds);

// How far ahead of the eye a value in the depth buffer lies.
double view_depth_ahead(const View *view, double depth);
