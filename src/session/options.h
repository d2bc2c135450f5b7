// What the user asked for. cli/options.c fills this struct from the command line.
#pragma once

#include "bench/sweep.h"

enum { TOUR_STEPS = 9 };

typedef struct {
    GHashTable *given; // the text of each option that the user gave, by name; it owns the strings
    char **arguments;  // the words that are not options
    WorldSource source;
    RenderSettings render;
    const Mode *mode;                 // for the commands that draw with one mode
    const Mode *modes[MODES_MAX + 1]; // all the modes that the command draws; ends with NULL
    bool mode_given, shading_given;
    int width, height;
    const char *camera; // as the user wrote it, or NULL
    CameraPath path;
    DebugView debug_view;
    Sync sync;
    int device, frames, rounds;
    const char *out; // the folder of --out, or the file of --output
    bool force, in_window, json, require_gpu, unfolded, version;
    const char *record, *replay; // `replay` is also the world's name
    int tour;                    // the step to start at, or 0
    const SweepVariable *variable;
    unsigned exports; // Export bits
    double threshold; // in percent
    GString *repeat;  // the start of the command that repeats this run; see RunInfo
    char *help;       // the help text, if the user asked for it
} Options;

static inline bool options_has(const Options *options, const char *name) {
    return g_hash_table_contains(options->given, name);
}

static inline bool options_draws(const Options *options, const Mode *mode) {
    const Mode *const *chosen = options->modes;
    while (*chosen && *chosen != mode)
        chosen++;
    return *chosen != NULL;
}
