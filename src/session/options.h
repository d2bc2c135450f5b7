// What the user asked for. cli/options.c fills it in from the command line.
#pragma once

#include "bench/sweep.h"
#include "camera/path.h"
#include "gfx/pacer.h"
#include "render/mode.h"

enum { TOUR_STEPS = 9 };

typedef struct {
    WorldSource source;
    const Mode *mode;
    bool mode_given, modes_given;
    const Mode *modes[MODES_MAX + 1]; // ends with NULL
    int width, height;
    RenderSettings render;
    bool shading_given;
    const char *camera; // as written, or NULL
    CameraPath path;
    Sync sync;
    int device, budget_mb, batch, frames, rounds;
    const char *out; // a folder, or render's file
    bool force, in_window, json, require_gpu, unfolded;
    const char *record, *replay; // the second is also the world's name
    int tour;                    // the step to start at, or 0
    const Variable *variable;
    unsigned exports;
    double threshold; // in percent
    char **arguments; // of a command that takes no world
    GString *repeat;  // the command line, for a shell, less the run's length and where results go
    char *help;       // set if it was asked for
    bool version;     // likewise
    GPtrArray *strings;
} Options;
