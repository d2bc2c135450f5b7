// Checks that `shared` draws the world correctly, and that each mode draws what `shared` draws.
#pragma once

#include "camera/path.h"
#include "render/renderer.h"

#include <stdio.h>

typedef struct {
    const RenderSetup *setup;
    const Mode *const *modes; // ends with NULL
    int width, height;
    const CameraPath *path; // if this is NULL, poses_find chooses the cameras
    const char *folder;     // receives a picture of each fault
    FILE *report;           // receives a line for the reference and a line for each mode
} VerifyPlan;

// These count modes. A wrong reference counts as one failure.
typedef struct {
    int passed, failed;
} VerifyCounts;

// Adds to `counts`. Returns false only if the check could not be made.
bool verify_run(const VerifyPlan *plan, VerifyCounts *counts, GError **error);
