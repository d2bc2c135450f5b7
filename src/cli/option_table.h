// The one table that says what each option means and where it applies. The parser, the refusals
// and --help read it. The man page and the shell completion are made from --help, and a test
// compares the table in docs/usage.md with it.
#pragma once

#include "cli/options.h"

typedef struct Option {
    const char *name;
    const char *value; // how the help shows the value, or NULL if the option has no value
    unsigned commands; // the SubcommandBits that accept the option
    const char *help;

    // Checks the text and stores the value. Most readers store it at the offset `field` in Options.
    bool (*read)(const struct Option *option, const char *text, Options *options, GError **error);
    size_t field;
    int64_t min, max;
    char letter;

    // The option has an effect only under these conditions. A zero means that there is no limit.
    unsigned worlds;         // the world is of one of these WorldKinds
    const Mode *modes[2];    // one of these modes is drawn
    const char *needs;       // this other option is also given
    const char *excludes[2]; // these other options are not given
    bool window_keeps;       // the window accepts it anyway, for the worlds and modes opened later
} Option;

// An option has several rows if it differs between commands. The last row has no name.
extern const Option option_table[];

// Returns the option's help, followed by its conditions. The caller frees the text.
char *option_describe(const Option *option);

// Fails, and says why, if an option that the user gave would have no effect.
bool option_check(const Option *option, const Options *options, bool in_window, GError **error);
