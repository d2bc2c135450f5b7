// Parses the command line into Options, and refuses any option that would have no effect.
#pragma once

#include "session/options.h"

// Each command is one bit, so that a row of the option table can name several commands.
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
    const char *arguments; // as the help shows them; NULL if the command takes a world
    const char *summary;
    bool (*run)(const Options *options, GError **error);
} Subcommand;

// `argv` holds the command's name and then its arguments. `epilogue` is the end of the help text.
// Clear the options afterwards, even if this function fails.
bool options_parse(Options *options, const Subcommand *command, const char *epilogue, char **argv,
                   GError **error);
void options_clear(Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)
