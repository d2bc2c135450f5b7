// Compares a picture with rays that the CPU casts into the world. The rays use no mesher and no
// shader, so they can find a fault that all the modes have in common.
#pragma once

#include "camera/camera.h"
#include "gfx/target.h"
#include "render/settings.h"

// What a picture is meant to show.
typedef struct {
    const World *world;
    Shading shading;
    Camera camera;
    float rounding; // how far rounding may move an edge in the picture, in pixels
} Shot;

typedef struct {
    size_t rays;
    size_t wrong; // rays whose pixel shows something else
    bool passes;
} RayCheck;

// Checks a sample of the pixels. Each must have the depth and the material that its ray finds.
RayCheck ray_check(const Shot *shot, const Picture *picture);

// Where two surfaces lie in the same place, either surface may win the depth test. This is called
// z-fighting. Wherever the two pictures show different winners, this function copies the
// colour of `picture` into `expected`.
void ray_accept_z_fighting(const Shot *shot, const Picture *picture, Picture *expected);
