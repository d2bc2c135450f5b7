// Cameras from which to check a world: far and close, all in open air and all facing something.
#pragma once

#include "sim/camera.h"

enum { POSES_MAX = 6 };

typedef struct {
    const char *name;
    Camera camera;
} Pose;

// Returns how many it found: at least three.
size_t poses_find(const World *world, float aspect, Pose poses[POSES_MAX]);
