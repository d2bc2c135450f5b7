// Where the world is seen from, and how mouse and keys move that.
#pragma once

#include "world/journal.h"
#include "world/probe.h"

#define CAMERA_FIELD_OF_VIEW (60 * GLM_PIf / 180) // from the bottom of the picture to the top

typedef struct {
    vec3s right, up, forward;
} CameraAxes;

static inline bool cameras_equal(Camera a, Camera b) {
    return glms_vec3_eqv(a.eye, b.eye) && glms_vec3_eqv(a.target, b.target) &&
           a.map_height == b.map_height;
}

CameraAxes camera_axes(Camera camera);

// The ray through a point of the picture, each coordinate from -1 to 1 with y up.
Ray camera_ray(Camera camera, float aspect, vec2s point);

Camera camera_between(Camera from, Camera to, float fraction);

// A drag is measured in heights of the picture, with y down. On a map, both of these pan.
Camera camera_orbit(Camera camera, vec2s drag); // swings the eye about the target
Camera camera_look(Camera camera, vec2s drag);  // swings the target about the eye
Camera camera_pan(Camera camera, vec2s drag);

// Multiplies the distance to the target.
Camera camera_zoom(Camera camera, float factor);

// Moves by `step` cells: x to the right, y up the world, z along the line of sight.
Camera camera_fly(Camera camera, vec3s step);
