#include "cli/option_table.h"

#include "base/jobs.h"
#include "base/text.h"
#include "generate/terrain.h"
#include "modes/modes.h"

#include <stdio.h>

enum {
    TIMING = COMMAND_BENCH | COMMAND_SWEEP,
    ONE_MODE = COMMAND_WINDOW | COMMAND_RENDER | COMMAND_TRACE,
    DRAWING = ONE_MODE | TIMING | COMMAND_VERIFY,
    WITH_WORLD = DRAWING | COMMAND_INFO | COMMAND_CONVERT,
};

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

static bool read_number(const Option *option, const char *text, Options *options, GError **error) {
    g_autofree char *what = g_strconcat("--", option->name, NULL);
    int64_t number = 0;
    bool ok = text_to_number(text, what, option->min, option->max, &number, error);
    if (option->field == offsetof(Options, render.budget))
        options->render.budget = (uint64_t)number * 1000000;
    else if (option->field == offsetof(Options, render.batch))
        options->render.batch = (size_t)number;
    else
        FIELD(uint32_t) = (uint32_t)number; // an int has the same size
    return ok;
}

static bool read_size(G_GNUC_UNUSED const Option *option, const char *text, Options *options,
                      GError **error) {
    enum { MAX_SIDE = 16384 };
    g_auto(GStrv) parts = g_strsplit_set(text, "xX", 2);
    int64_t width = 0, height = 0;
    if (g_strv_length(parts) != 2 || !text_to_number(parts[0], "", 1, MAX_SIDE, &width, NULL) ||
        !text_to_number(parts[1], "", 1, MAX_SIDE, &height, NULL))
        return fail(error, BAD_INPUT, "--size takes WxH, each from 1 to %d, not '%s'", MAX_SIDE,
                    text);
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

static bool read_mode(G_GNUC_UNUSED const Option *option, const char *text, Options *options,
                      GError **error) {
    options->mode = options->modes[0] = mode_named(text, error);
    return options->mode != NULL;
}

static bool read_modes(const Option *option, const char *text, Options *options, GError **error) {
    g_auto(GStrv) names = g_strsplit(text, ",", -1);
    for (size_t i = 0; names[i]; i++) {
        const Mode *mode = mode_named(g_strstrip(names[i]), error);
        if (!mode)
            return false;
        for (size_t earlier = 0; earlier < i && option->commands != COMMAND_BENCH; earlier++)
            if (options->modes[earlier] == mode)
                return fail(error, BAD_INPUT, "--%s names %s twice", option->name, mode->name);
        if (i == MODES_MAX)
            return fail(error, BAD_INPUT, "--%s takes at most %d modes", option->name, MODES_MAX);
        options->modes[i] = mode;
    }
    return names[0] || fail(error, BAD_INPUT, "--%s needs at least one mode", option->name);
}

// Returns the place of `word` among the option's choices, which are written "a|b|c", or else -1.
static int find_choice(const Option *option, const char *word, GError **error) {
    g_auto(GStrv) choices = g_strsplit(option->value, "|", -1);
    for (int i = 0; choices[i]; i++)
        if (strcmp(choices[i], word) == 0)
            return i;
    g_autofree char *list = g_strjoinv(" or ", choices);
    error_set(error, BAD_INPUT, "--%s takes %s, not '%s'", option->name, list, word);
    return -1;
}

// The field is an enum whose values are in the same order as the choices.
static bool read_choice(const Option *option, const char *text, Options *options, GError **error) {
    FIELD(int) = find_choice(option, text, error);
    return FIELD(int) >= 0;
}

static bool read_variable(const Option *option, const char *text, Options *options,
                          GError **error) {
    int choice = find_choice(option, text, error);
    options->variable = choice < 0 ? NULL : &sweep_variables[choice];
    return choice >= 0;
}

static bool read_exports(const Option *option, const char *text, Options *options, GError **error) {
    g_auto(GStrv) names = g_strsplit(text, ",", -1);
    for (char **name = names; *name; name++) {
        int choice = find_choice(option, g_strstrip(*name), error);
        if (choice < 0)
            return false;
        options->exports |= 1U << choice;
    }
    return names[0] || fail(error, BAD_INPUT, "--export needs at least one format");
}

static bool read_camera(G_GNUC_UNUSED const Option *option, const char *text, Options *options,
                        GError **error) {
    options->camera = text;
    return path_parse(text, &options->path, error);
}

static bool read_threshold(G_GNUC_UNUSED const Option *option, const char *text, Options *options,
                           GError **error) {
    char *end = NULL;
    options->threshold = g_ascii_strtod(text, &end);
    bool is_number = end > text && (!*end || strcmp(end, "%") == 0);
    return (is_number && options->threshold >= 0 && options->threshold <= 1000) ||
           fail(error, BAD_INPUT, "--threshold takes a percentage from 0 to 1000, not '%s'", text);
}

#define INTO(member) .field = offsetof(Options, member)
#define FLAG(member) read_flag, INTO(member)
#define PATH(member) read_path, INTO(member)
#define NUMBER(member, from, to) read_number, INTO(member), .min = (from), .max = (to)

const Option option_table[] = {
    {"mode", "M", ONE_MODE, "Draw with this mode. The default is instanced.", .read = read_mode},
    {"mode", "M", TIMING | COMMAND_VERIFY, "Use only this mode.", read_modes,
     .excludes = {"modes"}},
    {"modes", "A,B", COMMAND_BENCH, "Time only these modes. Name a mode twice to see the noise.",
     .read = read_modes},
    {"modes", "A,B", COMMAND_SWEEP | COMMAND_VERIFY, "Use only these modes.", .read = read_modes},
    {"vary", "count|batch|mesh|edits|pixels", COMMAND_SWEEP, "Choose the quantity to vary.",
     .read = read_variable},
    {"output", "FILE", COMMAND_RENDER | COMMAND_CONVERT, "Write the result to this file.",
     PATH(out), .letter = 'o'},
    {"out", "DIR", TIMING, "Write the logs and report.html to this folder.", PATH(out)},
    {"out", "DIR", COMMAND_WINDOW, "Put screenshots, logs and new saves in this folder.",
     PATH(out)},
    {"out", "DIR", COMMAND_VERIFY, "Put the pictures of failed checks in this folder.", PATH(out)},
    {"force", NULL, COMMAND_RENDER | COMMAND_CONVERT | COMMAND_SHADERS,
     "Replace existing files, except those that the command reads.", FLAG(force)},
    {"force", NULL, TIMING, "Replace earlier results.", FLAG(force), .needs = "out"},
    {"force", NULL, COMMAND_WINDOW, "Replace an earlier recording.", FLAG(force),
     .needs = "record"},
    {"export", "mangohud|gbench|trace", COMMAND_BENCH,
     "Also write the log in these formats, separated by commas.", read_exports, .needs = "out"},
    {"export", "mangohud|gbench|trace", COMMAND_WINDOW,
     "Also write each log in these formats, separated by commas.", .read = read_exports},
    {"tour", "STEP", COMMAND_WINDOW, "Start the guided tour. You may leave out the step.",
     NUMBER(tour, 1, TOUR_STEPS), .excludes = {"mode", "batch"}},
    {"view", "normal|calls|flyweights|chunks|wireframe|overdraw", COMMAND_WINDOW,
     "Start with this debug view.", read_choice, INTO(debug_view), .excludes = {"tour"}},
    {"record", "FILE.fly", COMMAND_WINDOW, "Record the edits and the camera.", PATH(record),
     .excludes = {"replay", "tour"}},
    {"replay", "FILE.fly", WITH_WORLD & ~COMMAND_SWEEP, "Use a recording instead of a world.",
     PATH(replay)},
    {"all", NULL, COMMAND_TRACE, "Print every call, even when calls repeat.", FLAG(unfolded)},
    {"json", NULL, COMMAND_INFO, "Print the result as JSON.", FLAG(json)},
    {"frames", "N", TIMING, "Draw N frames per mode in each round. The default suits the machine.",
     NUMBER(frames, 1, BENCH_MAX_FRAMES)},
    {"rounds", "R", TIMING, "Run R rounds. The default suits the machine, or is 5 with --frames.",
     NUMBER(rounds, 1, BENCH_MAX_FRAMES)},
    {"window", NULL, COMMAND_BENCH, "Measure in a real window.", FLAG(in_window),
     .excludes = {"device"}},
    {"threshold", "PERCENT", COMMAND_COMPARE, "Accept a slowdown up to this. The default is 20.",
     .read = read_threshold},
    {"seed", "S", WITH_WORLD, "Set the seed of the random numbers. The default is 4.",
     NUMBER(source.seed, 0, UINT32_MAX), .worlds = WORLDS_WITH_SEED, .window_keeps = true},
    {"height", "H", WITH_WORLD, "Set the height of the highest ground, in cells.",
     NUMBER(source.height, 1, TERRAIN_MAX_HEIGHT), .worlds = WORLDS_WITH_HEIGHT,
     .window_keeps = true},
    {"count", "N", WITH_WORLD, "Place N copies of the model.",
     NUMBER(source.count, 1, WORLD_MAX_PROPS), .worlds = WORLDS_WITH_COUNT},
    {"models", NULL, WITH_WORLD, "Draw the scene as instances of its models.", FLAG(source.models),
     .worlds = WORLD_VOX, .excludes = {"count"}},
    {"types", "FILE", WITH_WORLD, "Add the terrain types in this JSON file.",
     PATH(source.types_path)},
    {"threads", "N", WITH_WORLD & ~COMMAND_CONVERT,
     "Generate and mesh on N threads. The default is one per core.",
     NUMBER(source.threads, 1, JOBS_MAX_THREADS)},
    {"threads", "N", COMMAND_CONVERT, "Generate the world on N threads.",
     NUMBER(source.threads, 1, JOBS_MAX_THREADS), .worlds = WORLDS_WITH_HEIGHT},
    {"size", "WxH", DRAWING, "Set the picture's size in pixels. The default is 1280x720.",
     .read = read_size},
    {"shading", "full|plain", DRAWING & ~COMMAND_VERIFY, "Choose the shading. The default is full.",
     read_choice, INTO(render.shading)},
    {"shading", "full|plain", COMMAND_VERIFY, "Check only this shading, instead of both.",
     read_choice, INTO(render.shading)},
    {"camera", "C", DRAWING, "Choose the view: overview, ground, top, x,y,z,tx,ty,tz or POSE:POSE.",
     .read = read_camera},
    {"batch", "K", DRAWING, "Draw K objects per draw call, instead of all.",
     NUMBER(render.batch, 1, INT32_MAX), .modes = {&mode_instanced}, .window_keeps = true},
    {"culling", "auto|light|thorough", DRAWING,
     "Choose how hard the CPU looks for hidden triangles. The default is auto.", read_choice,
     INTO(render.culling), .modes = {&mode_culled, &mode_lod}, .window_keeps = true},
    {"shaders", "DIR", DRAWING, "Use the shader files in DIR instead of the built-in files.",
     read_folder, INTO(render.shader_folder)},
    {"sync", "pipelined|finish", COMMAND_WINDOW | TIMING,
     "Let two frames overlap (the default), or wait for each frame.", read_choice, INTO(sync)},
    {"budget", "MB", DRAWING, "Skip a mode that needs more memory than this. The default is 1500.",
     NUMBER(render.budget, 1, 100000)},
    {"device", "N", DRAWING & ~COMMAND_WINDOW,
     "Use this EGL device, counted from 0. The default is the first GPU.", NUMBER(device, 0, 255)},
    {"require-gpu", NULL, DRAWING, "Exit with status 3 on a software renderer.", FLAG(require_gpu)},
    {"version", NULL, ~0U, "Print the version.", FLAG(version)},
    {0},
};

// Returns the kinds of world or the modes that the option is limited to, such as "the mode lod".
static char *describe_limit(const Option *option) {
    if (option->worlds)
        return source_describe_kinds(option->worlds);
    const Mode *first = option->modes[0], *second = option->modes[1];
    return second ? g_strdup_printf("the modes %s and %s", first->name, second->name)
                  : g_strdup_printf("the mode %s", first->name);
}

char *option_describe(const Option *option) {
    GString *text = g_string_new(option->help);
    g_autofree char *limit = option->worlds || option->modes[0] ? describe_limit(option) : NULL;
    if (limit)
        g_string_append_printf(text, " It applies only to %s.", limit);
    if (option->needs)
        g_string_append_printf(text, " It needs --%s.", option->needs);
    for (size_t i = 0; i < G_N_ELEMENTS(option->excludes) && option->excludes[i]; i++)
        g_string_append_printf(text, " It does not go with --%s.", option->excludes[i]);
    return g_string_free(text, false);
}

bool option_check(const Option *option, const Options *options, bool in_window, GError **error) {
    const char *name = option->name;
    if (option->needs && !options_has(options, option->needs))
        return fail(error, BAD_INPUT, "--%s needs --%s", name, option->needs);
    for (size_t i = 0; i < G_N_ELEMENTS(option->excludes) && option->excludes[i]; i++)
        if (options_has(options, option->excludes[i]))
            return fail(error, BAD_INPUT, "--%s does not go with --%s", name, option->excludes[i]);

    // A name that is not a world at all gets its own error when it is opened.
    WorldKind kind = option->worlds ? source_kind(&options->source) : 0;
    bool wrong_world = kind && !(kind & option->worlds);
    bool wrong_mode = option->modes[0] && !options_draws(options, option->modes[0]) &&
                      !options_draws(options, option->modes[1]);
    if (!wrong_world && !wrong_mode)
        return true;
    g_autofree char *limit = describe_limit(option);
    const char *subject = wrong_world         ? options->source.name
                          : options->modes[1] ? "any of the chosen modes"
                                              : options->modes[0]->name;
    if (!in_window || !option->window_keeps)
        return fail(error, BAD_INPUT, "--%s has no effect on %s: it applies only to %s", name,
                    subject, limit);
    fprintf(stderr, "flyweight: note: --%s has no effect on %s. The window keeps it for %s.\n",
            name, subject, limit);
    return true;
}
