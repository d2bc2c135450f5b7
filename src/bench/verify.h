// Proves that modes draw the same picture as `shared`, and that `shared` draws the world.
#pragma once

#include "bench/poses.h"
#include "render/renderer.h"

#include <stdio.h>

typedef struct {
    const RenderSetup *setup;
    const Mode *const *modes; // ends with NULL
    const Target *target;
    const NamedPose *poses; // NULL: poses_find chooses
    size_t pose_count;
    const char *folder; // for difference pictures
    FILE *report;       // gets a line for the reference, and one for each mode
} VerifyPlan;

typedef struct {
    int passed, failed, skipped; // modes; a wrong reference counts as one failure
} Verdicts;

// Adds to `verdicts`. False only if the check could not be made.
bool verify_run(const VerifyPlan *plan, Verdicts *verdicts, GError **error);
