// The command line, checked and turned into values.
#pragma once

#include "session/options.h"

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
} SubcommandBit;

typedef struct {
    const char *name; // NULL for the window
    SubcommandBit bit;
    const char *arguments; // for the help; NULL for one that takes a world
    const char *summary;
    bool (*run)(const Options *options, GError **error);
} Subcommand;

// `argv` holds the program's name, and what follows the command's. `epilogue` ends the help. Clear
// the options afterwards even if this fails.
bool options_parse(Options *options, const Subcommand *command, const char *epilogue, char **argv,
                   GError **error);
void options_clear(Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)
