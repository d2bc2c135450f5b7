#include "cli/cli.h"
#include "modes/modes.h"

#include <stdio.h>

// The window comes first, and has no name.
static const Subcommand commands[] = {
    {NULL, COMMAND_WINDOW, NULL, "Open a world in a window. Tab flips between one draw call and N.",
     command_window},
    {"bench", COMMAND_BENCH, NULL, "Time the modes against one another.", command_bench},
    {"sweep", COMMAND_SWEEP, NULL, "Time them as one thing grows.", command_sweep},
    {"compare", COMMAND_COMPARE, "DIR DIR...", "Set benchmarks against the first one.",
     command_compare},
    {"verify", COMMAND_VERIFY, NULL, "Check that the modes draw the same picture.", command_verify},
    {"render", COMMAND_RENDER, NULL, "Draw one frame into a PNG file.", command_render},
    {"trace", COMMAND_TRACE, NULL, "Print the GL calls of one frame.", command_trace},
    {"info", COMMAND_INFO, NULL, "Say what a world holds.", command_info},
    {"convert", COMMAND_CONVERT, NULL, "Write a world as .fly or .vox.", command_convert},
    {"shaders", COMMAND_SHADERS, "DIR", "Copy the shaders out, to play with.", command_shaders},
};

static char *help_epilogue(const Subcommand *command) {
    GString *text = g_string_new(NULL);
    if (!command->name) {
        g_string_append(text,
                        "Commands, none of which needs a display (each has its own --help):\n");
        for (size_t i = 1; i < G_N_ELEMENTS(commands); i++)
            g_string_append_printf(text, "  flyweight %-7s %-11s %s\n", commands[i].name,
                                   commands[i].arguments ? commands[i].arguments : "[WORLD]",
                                   commands[i].summary);
        g_string_append_c(text, '\n');
    }
    g_string_append(text, SOURCE_HELP "\nModes:\n");
    for (const Mode *const *mode = all_modes; *mode; mode++)
        g_string_append_printf(text, "  %c  %-10s %s\n", (*mode)->key, (*mode)->name,
                               (*mode)->summary);
    g_string_append(text, "\nExit status: 0 done, 1 a check failed, 2 bad input, 3 this machine "
                          "cannot do it, or is too noisy to tell.");
    return g_string_free(text, false);
}

bool cli_run(char **argv, GError **error) {
    const Subcommand *command = &commands[0];
    for (size_t i = 1; i < G_N_ELEMENTS(commands); i++)
        if (g_strcmp0(argv[1], commands[i].name) == 0)
            command = &commands[i];
    g_autofree char *epilogue = help_epilogue(command);
    g_auto(Options) options = {0};
    if (!options_parse(&options, command, epilogue, command->name ? argv + 1 : argv, error)) {
        if ((*error)->domain == G_OPTION_ERROR) {
            g_autoptr(GError) glibs = g_steal_pointer(error);
            error_set(error, BAD_INPUT, "%s; see '%s --help'", glibs->message, g_get_prgname());
        }
        return false;
    }
    if (options.help)
        fputs(options.help, stdout);
    else if (options.version)
        puts("flyweight " FLYWEIGHT_VERSION);
    else
        return command->run(&options, error);
    return true;
}
