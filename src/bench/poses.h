// Chooses the cameras from which pictures are checked.
#pragma once

#include "camera/path.h"

enum { POSES_MAX = 6 };

typedef struct {
    const char *name;
    CameraPose pose;
} NamedPose;

// Finds at least three poses, far and near, that face the world. Returns their number.
size_t poses_find(const World *world, float aspect, NamedPose poses[POSES_MAX]);

// Takes the start, middle and end of a path, or only the start if the path does not move.
size_t poses_on_path(const CameraPath *path, const World *world, float aspect,
                     NamedPose poses[POSES_MAX]);

// From inside the ground the modes draw different pictures, because some leave out hidden faces.
bool pose_is_in_ground(const World *world, CameraPose pose);
