#include "cli/cli.h"

#include "base/inputs.h"
#include "modes/modes.h"

#include <stdio.h>

// The first command is the window, which has no name.
static const Subcommand commands[] = {
    {NULL, COMMAND_WINDOW, NULL,
     "Open a world in a window. Press Tab to switch between one draw call and one per object.",
     command_window},
    {"bench", COMMAND_BENCH, NULL, "Time the drawing modes and compare them.", command_bench},
    {"sweep", COMMAND_SWEEP, NULL, "Time the modes while one quantity grows.", command_sweep},
    {"compare", COMMAND_COMPARE, "DIR DIR...", "Compare saved benchmarks with the first one.",
     command_compare},
    {"verify", COMMAND_VERIFY, NULL, "Check the picture that each mode draws.", command_verify},
    {"render", COMMAND_RENDER, NULL, "Draw one frame into a PNG file.", command_render},
    {"trace", COMMAND_TRACE, NULL, "Print the OpenGL calls of one frame.", command_trace},
    {"info", COMMAND_INFO, NULL, "Print the size and the contents of a world.", command_info},
    {"convert", COMMAND_CONVERT, NULL, "Write a world as a .fly or .vox file.", command_convert},
    {"shaders", COMMAND_SHADERS, "DIR", "Copy the built-in shaders so that you can edit them.",
     command_shaders},
};

static const char WORLDS_HELP[] =
    "Worlds:\n"
    "  terrain:N        An island of N x N columns. The default world is " DEFAULT_WORLD ".\n"
    "  tiles:N          A flat field of N x N tiles, with a forest on it.\n"
    "  cubes:N          N separate cubes that spin.\n"
    "  .fly             A saved world, or the world at the end of a recording.\n"
    "  .vox             A MagicaVoxel scene. See --models and --count.\n"
    "  .tmx .tmj .json  A Tiled map.\n"
    "  .png .jpg        A heightmap: brighter pixels are higher ground. See --height.\n"
    "  .obj .gltf .glb  A mesh. See --count.\n";

static char *help_epilogue(const Subcommand *command) {
    GString *text = g_string_new(NULL);
    if (!command->name) {
        g_string_append(text, "Commands (they need no display, and each has its own --help):\n");
        for (size_t i = 1; i < G_N_ELEMENTS(commands); i++)
            g_string_append_printf(text, "  flyweight %-7s %-11s %s\n", commands[i].name,
                                   commands[i].arguments ? commands[i].arguments : "[WORLD]",
                                   commands[i].summary);
        g_string_append_c(text, '\n');
    }
    g_string_append_printf(text, "%s\nModes:\n", WORLDS_HELP);
    for (const Mode *const *mode = all_modes; *mode; mode++)
        g_string_append_printf(text, "  %c  %-10s %s\n", (*mode)->key, (*mode)->name,
                               (*mode)->summary);
    g_string_append(text, "\nExit status: 0 means success, 1 a failed check, and 2 bad input. 3 "
                          "means that this machine cannot do the work, or is too noisy to tell.");
    return g_string_free(text, false);
}

// files_write checks every write. This earlier check saves the user from waiting for the refusal.
static bool protect_inputs(const Options *options, GError **error) {
    inputs_start();
    if (options->source.name)
        inputs_add(options->source.name);
    if (options->source.types_path)
        inputs_add(options->source.types_path);
    const char *output = options_has(options, "output") ? options->out : options->record;
    return !output || inputs_check_output(output, error);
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
            g_autoptr(GError) glib_error = g_steal_pointer(error);
            error_set(error, BAD_INPUT, "%s; see '%s --help'", glib_error->message,
                      g_get_prgname());
        }
        return false;
    }
    if (options.help)
        fputs(options.help, stdout);
    else if (options.version)
        puts("flyweight " FLYWEIGHT_VERSION);
    else
        return protect_inputs(&options, error) && command->run(&options, error);
    return true;
}
