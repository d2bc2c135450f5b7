// The command line, checked and turned into values.
#pragma once

#include "draw/mode.h"
#include "gfx/pacer.h"
#include "measure/sweep.h"
#include "sim/path.h"

// Bits, so that an option can name the commands that take it.
typedef enum {
    COMMAND_WINDOW = 1,
    COMMAND_BENCH = 2,
    COMMAND_VERIFY = 4,
    COMMAND_RENDER = 8,
    COMMAND_INFO = 16,
    COMMAND_SWEEP = 32,
    COMMAND_COMPARE = 64,
    COMMAND_TRACE = 128,
    COMMAND_CONVERT = 256,
    COMMAND_SHADERS = 512,
} CommandBit;

enum { TOUR_STEPS = 9 };

typedef struct {
    WorldSource source;
    const Mode *mode;
    bool mode_given, modes_given;
    const Mode *modes[MODES_MAX + 1]; // ends with NULL
    int width, height;
    Shading shading;
    bool shading_given;
    const char *camera; // as written, or NULL
    CameraPath path;
    const char *shader_folder;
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

typedef struct {
    const char *name; // NULL for the window
    CommandBit bit;
    const char *arguments; // for the help; NULL for one that takes a world
    const char *summary;
    bool (*run)(const Options *options, GError **error);
} Command;

// `argv` holds the program's name, and what follows the command's. `epilogue` ends the help. Clear
// the options afterwards even if this fails.
bool options_parse(Options *options, const Command *command, const char *epilogue, char **argv,
                   GError **error);
void options_clear(Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)
