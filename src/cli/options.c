#include "cli/options.h"

#include "base/jobs.h"
#include "base/text.h"
#include "generate/terrain.h"
#include "modes/modes.h"
#include "platform/headless.h"
#include "report/run.h"

#include <string.h>

enum {
    MAX_PIXELS_A_SIDE = 16384,
    DEFAULT_BUDGET_MB = 1500,
    DEFAULT_SEED = 4,
    DEFAULT_THRESHOLD = 20
};

enum {
    TIMING = COMMAND_BENCH | COMMAND_SWEEP,
    ANY = COMMAND_WINDOW | TIMING | COMMAND_VERIFY | COMMAND_RENDER | COMMAND_INFO | COMMAND_TRACE |
          COMMAND_CONVERT,
    DRAWING = ANY & ~(COMMAND_INFO | COMMAND_CONVERT),
    HEADLESS = DRAWING & ~COMMAND_WINDOW,
};

typedef struct Option {
    const char *name, *value; // the value's name in the help, or NULL for a flag
    unsigned commands;
    const char *help;
    bool (*read)(const struct Option *option, const char *text, Options *options, GError **error);
    size_t field; // in Options
    int64_t min, max;
    char letter;
} Option;

#define FIELD(type) G_STRUCT_MEMBER(type, options, option->field)

static bool read_flag(const Option *option, G_GNUC_UNUSED const char *text, Options *options,
                      G_GNUC_UNUSED GError **error) {
    FIELD(bool) = true;
    return true;
}

static bool read_path(const Option *option, const char *text, Options *options, GError **error) {
    FIELD(const char *) = text;
    return *text || fail(error, BAD_INPUT, "--%s needs a name", option->name);
}

static bool read_folder(const Option *option, const char *text, Options *options, GError **error) {
    return g_file_test(text, G_FILE_TEST_IS_DIR)
               ? read_path(option, text, options, error)
               : fail(error, BAD_INPUT, "--%s %s: no such folder", option->name, text);
}

// Into an int, or the seed, which is the same size.
static bool read_number(const Option *option, const char *text, Options *options, GError **error) {
    g_autofree char *what = g_strconcat("--", option->name, NULL);
    int64_t number = 0;
    bool ok = text_to_number(text, what, option->min, option->max, &number, error);
    FIELD(uint32_t) = (uint32_t)number;
    return ok;
}

static bool read_size(G_GNUC_UNUSED const Option *option, const char *text, Options *options,
                      GError **error) {
    g_auto(GStrv) parts = g_strsplit_set(text, "xX", 2);
    int64_t width = 0, height = 0;
    if (g_strv_length(parts) != 2 ||
        !text_to_number(parts[0], "", 1, MAX_PIXELS_A_SIDE, &width, NULL) ||
        !text_to_number(parts[1], "", 1, MAX_PIXELS_A_SIDE, &height, NULL))
        return fail(error, BAD_INPUT, "--size takes WxH, each from 1 to %d, not '%s'",
                    MAX_PIXELS_A_SIDE, text);
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

static bool read_mode(G_GNUC_UNUSED const Option *option, const char *text, Options *options,
                      GError **error) {
    options->mode_given = true;
    options->mode = mode_named(text, error);
    return options->mode != NULL;
}

static bool read_modes(const Option *option, const char *text, Options *options, GError **error) {
    g_auto(GStrv) names = g_strsplit(text, ",", -1);
    if (options->modes[0])
        return fail(error, BAD_INPUT, "give --mode or --modes, not both");
    for (size_t i = 0; names[i]; i++) {
        const Mode *mode = mode_named(g_strstrip(names[i]), error);
        if (!mode)
            return false;
        for (size_t earlier = 0; earlier < i && option->commands != COMMAND_BENCH; earlier++)
            if (options->modes[earlier] == mode)
                return fail(error, BAD_INPUT, "--%s names %s twice", option->name, mode->name);
        if (i == MODES_MAX)
            return fail(error, BAD_INPUT, "--%s takes at most %d", option->name, MODES_MAX);
        options->modes[i] = mode;
    }
    return names[0] || fail(error, BAD_INPUT, "--%s needs at least one mode", option->name);
}

// The index of one of two words, or -1.
static int either(const Option *option, const char *text, const char *const words[2],
                  GError **error) {
    for (int i = 0; i < 2; i++)
        if (strcmp(text, words[i]) == 0)
            return i;
    error_set(error, BAD_INPUT, "--%s takes %s or %s, not '%s'", option->name, words[0], words[1],
              text);
    return -1;
}

static bool read_shading(const Option *option, const char *text, Options *options, GError **error) {
    int index = either(option, text, shading_names, error);
    options->render.shading = (Shading)index;
    options->shading_given = true;
    return index >= 0;
}

static bool read_sync(const Option *option, const char *text, Options *options, GError **error) {
    int index = either(option, text, sync_names, error);
    options->sync = (Sync)index;
    return index >= 0;
}

static bool read_camera(G_GNUC_UNUSED const Option *option, const char *text, Options *options,
                        GError **error) {
    options->camera = text;
    return path_parse(text, &options->path, error);
}

static bool read_variable(const Option *option, const char *text, Options *options,
                          GError **error) {
    for (options->variable = variables; options->variable->name; options->variable++)
        if (strcmp(options->variable->name, text) == 0)
            return true;
    return fail(error, BAD_INPUT, "--vary takes %s, not '%s'", option->value, text);
}

static bool read_exports(G_GNUC_UNUSED const Option *option, const char *text, Options *options,
                         GError **error) {
    g_auto(GStrv) names = g_strsplit(text, ",", -1);
    bool known = names[0] != NULL;
    for (char **name = names; known && *name; name++) {
        size_t i = 0;
        while (export_names[i] && strcmp(export_names[i], g_strstrip(*name)) != 0)
            i++;
        known = export_names[i] != NULL;
        options->exports |= 1U << i;
    }
    return known ||
           fail(error, BAD_INPUT, "--export takes any of mangohud,gbench,trace, not '%s'", text);
}

static bool read_threshold(G_GNUC_UNUSED const Option *option, const char *text, Options *options,
                           GError **error) {
    char *end = NULL;
    options->threshold = g_ascii_strtod(text, &end);
    return (end > text && !end[*end == '%'] && options->threshold >= 0 &&
            options->threshold <= 1000) ||
           fail(error, BAD_INPUT, "--threshold takes a percentage from 0 to 1000, not '%s'", text);
}

#define INTO(member) .field = offsetof(Options, member)
#define NUMBER(member, from, to) read_number, INTO(member), .min = (from), .max = (to)

static const Option table[] = {
    {"mode", "M", COMMAND_WINDOW | COMMAND_RENDER | COMMAND_TRACE, "How to draw (instanced)",
     .read = read_mode},
    {"vary", "count|batch|mesh|edits|pixels", COMMAND_SWEEP, "What to vary", .read = read_variable},
    {"modes", "A,B", COMMAND_BENCH, "Which modes (all); name one twice to see the noise",
     .read = read_modes},
    {"modes", "A,B", COMMAND_SWEEP | COMMAND_VERIFY, "Which modes (all that it bears on)",
     .read = read_modes},
    {"mode", "M", TIMING | COMMAND_VERIFY, "Just one mode", .read = read_modes},
    {"output", "FILE.png", COMMAND_RENDER, "Where the picture goes", read_path, INTO(out),
     .letter = 'o'},
    {"output", "FILE", COMMAND_CONVERT, "The .fly or .vox file to write", read_path, INTO(out),
     .letter = 'o'},
    {"tour", "STEP", COMMAND_WINDOW, "Start the guided tour; the step may be left out",
     NUMBER(tour, 1, TOUR_STEPS)},
    {"record", "FILE.fly", COMMAND_WINDOW, "Record the edits and the camera", read_path,
     INTO(record)},
    {"replay", "FILE.fly", ANY & ~COMMAND_SWEEP, "A recording, in place of a world", read_path,
     INTO(replay)},
    {"all", NULL, COMMAND_TRACE, "Do not fold repeats", read_flag, INTO(unfolded)},
    {"force", NULL, COMMAND_WINDOW | COMMAND_CONVERT | COMMAND_SHADERS, "Write over what is there",
     read_flag, INTO(force)},
    {"frames", "N", TIMING, "Frames of one mode in one round (to suit the machine)",
     NUMBER(frames, 1, BENCH_MAX_FRAMES)},
    {"rounds", "R", TIMING, "Turns that each mode gets (to suit the machine; 5 with --frames)",
     NUMBER(rounds, 1, BENCH_MAX_FRAMES)},
    {"out", "DIR", TIMING, "Write the logs and report.html here", read_path, INTO(out)},
    {"out", "DIR", COMMAND_WINDOW, "Where screenshots, logs and new saves go", read_path,
     INTO(out)},
    {"export", "LIST", COMMAND_BENCH | COMMAND_WINDOW, "Log as any of mangohud,gbench,trace too",
     .read = read_exports},
    {"threshold", "PERCENT", COMMAND_COMPARE, "The slowdown to put up with (20)",
     .read = read_threshold},
    {"out", "DIR", COMMAND_VERIFY, "Where a failure's picture goes (.)", read_path, INTO(out)},
    {"force", NULL, TIMING, "Replace earlier results in DIR", read_flag, INTO(force)},
    {"window", NULL, COMMAND_BENCH, "Measure in a real window", read_flag, INTO(in_window)},
    {"json", NULL, COMMAND_INFO, "Print JSON", read_flag, INTO(json)},
    {"seed", "S", ANY, "Which generated world (4)", NUMBER(source.seed, 0, UINT32_MAX)},
    {"height", "H", ANY, "The highest ground of a terrain or a heightmap, in cells",
     NUMBER(source.height, 1, TERRAIN_MAX_HEIGHT)},
    {"count", "N", ANY, "Plant this many copies of a mesh or a .vox file (1)",
     NUMBER(source.count, 1, WORLD_MAX_PROPS)},
    {"models", NULL, ANY, "Draw a .vox scene as instances of its models", read_flag,
     INTO(source.models)},
    {"types", "FILE", ANY, "More terrain types, as JSON", read_path, INTO(source.types_path)},
    {"size", "WxH", DRAWING, "The picture, in pixels (1280x720)", .read = read_size},
    {"shading", "full|plain", DRAWING & ~COMMAND_VERIFY, "Sun, shade, fog and water, or not (full)",
     .read = read_shading},
    {"shading", "full|plain", COMMAND_VERIFY, "Check just this one (both)", .read = read_shading},
    {"camera", "C", DRAWING, "overview, ground, top, x,y,z,tx,ty,tz or POSE:POSE",
     .read = read_camera},
    {"batch", "K", DRAWING, "Objects a call in instanced (all)", NUMBER(batch, 1, INT32_MAX)},
    {"shaders", "DIR", DRAWING, "Use the shaders in DIR over the built-in ones", read_folder,
     INTO(render.shader_folder)},
    {"sync", "pipelined|finish", COMMAND_WINDOW | TIMING,
     "Two frames in flight, or wait for each (pipelined)", .read = read_sync},
    {"device", "N", HEADLESS, "Which EGL device, from 0 (the first GPU)", NUMBER(device, 0, 255)},
    {"require-gpu", NULL, DRAWING, "Exit with 3 on a software renderer", read_flag,
     INTO(require_gpu)},
    {"budget", "MB", DRAWING, "Skip a mode that would need more memory (1500)",
     NUMBER(budget_mb, 1, 100000)},
    {"threads", "N", ANY, "For generating and meshing (one a core)",
     NUMBER(source.threads, 1, JOBS_MAX_THREADS)},
    {"version", NULL, ~0U, "Print the version", read_flag, INTO(version)},
};

enum { OPTIONS = G_N_ELEMENTS(table) };

// What GLib found, before any of it is checked.
typedef struct {
    char *texts[OPTIONS];
    gboolean flags[OPTIONS], help;
} Given;

static GOptionContext *context_for(const Subcommand *command, Given *given) {
    GOptionEntry entries[OPTIONS + 2] = {0}, *entry = entries;
    for (size_t i = 0; i < OPTIONS; i++) {
        const Option *option = &table[i];
        if (!(option->commands & command->bit))
            continue;
        // FILENAME, because STRING would convert from the locale and refuse what it could not.
        *entry++ = (GOptionEntry){
            .long_name = option->name,
            .short_name = option->letter,
            .arg = option->value ? G_OPTION_ARG_FILENAME : G_OPTION_ARG_NONE,
            .arg_data = option->value ? (void *)&given->texts[i] : &given->flags[i],
            .description = option->help,
            .arg_description = option->value,
        };
    }
    *entry = (GOptionEntry){"help", 'h', .arg_data = &given->help, .description = "Print this"};
    GOptionContext *context =
        g_option_context_new(command->arguments ? command->arguments : "[WORLD]");
    g_option_context_set_help_enabled(context, false); // its own would call exit
    g_option_context_set_summary(context, command->summary);
    g_option_context_add_main_entries(context, entries, NULL);
    return context;
}

// Quoted only if a shell would need it.
static void repeat_word(Options *options, const char *word) {
    g_autofree char *quoted = g_shell_quote(word);
    bool plain = g_regex_match_simple("^[A-Za-z0-9_.,:/+-]+\\z", word, G_REGEX_RAW, 0);
    g_string_append_printf(options->repeat, " %s", plain ? word : quoted);
}

static void repeat_option(Options *options, const Option *option, const char *text) {
    static const char *const left_out[] = {"out", "force", "export", "frames", "rounds", NULL};
    if (g_strv_contains(left_out, option->name))
        return;
    g_string_append_printf(options->repeat, " --%s", option->name);
    if (text)
        repeat_word(options, text);
}

static bool read_world(Options *options, GError **error) {
    char **rest = options->arguments;
    if (rest[0] && rest[1])
        return fail(error, BAD_INPUT, "one world at a time: got both '%s' and '%s'", rest[0],
                    rest[1]);
    if (rest[0] && options->replay)
        return fail(error, BAD_INPUT, "a recording brings its own world, so leave out '%s'",
                    rest[0]);
    options->source.name = options->replay ? options->replay : rest[0] ? rest[0] : DEFAULT_WORLD;
    g_autofree char *name =
        g_strconcat(*options->source.name == '-' ? "./" : "", options->source.name, NULL);
    if (!options->replay)
        repeat_word(options, name);
    return true;
}

// A copy, in which a --tour with no number after it has been given one.
static char **with_first_step(char **argv) {
    char **copy = g_strdupv(argv);
    for (char **word = copy; *word; word++)
        if (strcmp(*word, "--tour") == 0 &&
            !(word[1] && g_regex_match_simple("^-?\\d+$", word[1], G_REGEX_RAW, 0))) {
            g_free(*word);
            *word = g_strdup("--tour=1");
        }
    return copy;
}

bool options_parse(Options *options, const Subcommand *command, const char *epilogue, char **argv,
                   GError **error) {
    g_autofree char *name = g_strjoin(" ", "flyweight", command->name, NULL);
    g_set_prgname(name);
    *options = (Options){.source = {.seed = DEFAULT_SEED},
                         .threshold = DEFAULT_THRESHOLD,
                         .repeat = g_string_new(name),
                         .mode = &mode_instanced,
                         .width = 1280,
                         .height = 720,
                         .device = DEVICE_ANY,
                         .budget_mb = DEFAULT_BUDGET_MB,
                         .strings = g_ptr_array_new_with_free_func(g_free)};

    Given given = {0};
    g_autoptr(GOptionContext) context = context_for(command, &given);
    g_auto(GStrv) rest = with_first_step(argv);
    if (!g_option_context_parse_strv(context, &rest, error))
        return false;
    for (size_t i = 0; i < OPTIONS; i++)
        g_ptr_array_add(options->strings, given.texts[i]);
    if (given.help) {
        g_option_context_set_description(context, epilogue);
        options->help = g_option_context_get_help(context, true, NULL);
        return true;
    }
    options->arguments = g_strdupv(rest + 1 + (g_strcmp0(rest[1], "--") == 0));
    for (size_t i = 0; i < OPTIONS; i++) {
        if (!given.texts[i] && !given.flags[i])
            continue;
        if (!table[i].read(&table[i], given.texts[i], options, error))
            return false;
        repeat_option(options, &table[i], given.texts[i]);
    }
    options->modes_given = options->modes[0] != NULL;
    for (size_t i = 0; !options->modes_given && all_modes[i]; i++)
        options->modes[i] = all_modes[i];
    return command->arguments || read_world(options, error);
}

void options_clear(Options *options) {
    g_free(options->help);
    g_strfreev(options->arguments);
    if (options->repeat)
        g_string_free(options->repeat, true);
    g_clear_pointer(&options->strings, g_ptr_array_unref);
}
