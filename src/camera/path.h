// What `--camera` names: a camera for each point from 0 to 1 of a run. It never reads the clock,
// so every mode sees the same frames.
#pragma once

#include "camera/pose.h"

typedef enum {
    PATH_DEFAULT, // top for a flat map, and otherwise overview
    PATH_OVERVIEW,
    PATH_GROUND,
    PATH_TOP,
    PATH_POSES
} PathKind;

typedef struct {
    PathKind kind;
    CameraPose from, to; // for PATH_POSES
} CameraPath;

bool path_parse(const char *text, CameraPath *path, GError **error);
PathKind path_kind(const CameraPath *path, const World *world); // never PATH_DEFAULT
CameraPose path_pose(const CameraPath *path, const World *world, float aspect, float along);
