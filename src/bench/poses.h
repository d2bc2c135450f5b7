// Cameras from which to check a world: far and close, all in open air and all facing something.
#pragma once

#include "camera/pose.h"

enum { POSES_MAX = 6 };

typedef struct {
    const char *name;
    CameraPose camera;
} NamedPose;

// Returns how many it found: at least three.
size_t poses_find(const World *world, float aspect, NamedPose poses[POSES_MAX]);
