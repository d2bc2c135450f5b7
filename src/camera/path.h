// A camera path is the value of the `--camera` option. It gives a pose for each moment of a run,
// from `along` = 0 to 1. It does not depend on the clock, so every mode draws the same frames.
#pragma once

#include "camera/pose.h"

typedef enum {
    PATH_DEFAULT, // This means PATH_TOP for a flat map, and PATH_OVERVIEW for other worlds.
    PATH_OVERVIEW,
    PATH_GROUND,
    PATH_TOP,
    PATH_POSES
} PathKind;

typedef struct {
    PathKind kind;
    CameraPose from, to; // Only PATH_POSES uses these two poses.
} CameraPath;

bool path_parse(const char *text, CameraPath *path, GError **error);
char *pose_text(CameraPose pose); // path_parse can read this text. The caller frees it.
PathKind path_kind(const CameraPath *path, const World *world); // This resolves PATH_DEFAULT.
CameraPose path_pose(const CameraPath *path, const World *world, float aspect, float along);
