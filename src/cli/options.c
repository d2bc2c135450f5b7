#include "cli/options.h"

#include "cli/option_table.h"
#include "modes/modes.h"
#include "platform/headless.h"
#include "report/run.h"

// GLib calls this for each option on the command line, with the option's name as it was typed.
static gboolean collect(const char *typed, const char *text, void *given, GError **error) {
    const char *name = strcmp(typed, "-o") == 0 ? "output" : typed + strspn(typed, "-");
    const char *earlier = g_hash_table_lookup(given, name);
    if (earlier && strcmp(earlier, text) != 0)
        return fail(error, BAD_INPUT, "%s is given twice, as '%s' and as '%s'", typed, earlier,
                    text);
    g_hash_table_insert(given, g_strdup(name), g_strdup(text));
    return true;
}

static void add_entry(GOptionGroup *group, const Option *option) {
    g_autofree char *description = option_describe(option);
    // With FILENAME, GLib passes on the value's bytes and does not convert them from the locale.
    GOptionEntry entry = {option->name,
                          option->letter,
                          option->value ? G_OPTION_FLAG_FILENAME : G_OPTION_FLAG_NO_ARG,
                          G_OPTION_ARG_CALLBACK,
                          G_GNUC_EXTENSION(void *) collect,
                          g_intern_string(description),
                          option->value};
    g_option_group_add_entries(group, (GOptionEntry[]){entry, {0}});
}

static GOptionContext *context_for(const Subcommand *command, GHashTable *given) {
    GOptionGroup *group = g_option_group_new(NULL, NULL, NULL, given, NULL);
    for (const Option *option = option_table; option->name; option++)
        if (option->commands & command->bit)
            add_entry(group, option);
    add_entry(group, &(Option){"help", .help = "Print this help.", .letter = 'h'});
    GOptionContext *context =
        g_option_context_new(command->arguments ? command->arguments : "[WORLD]");
    g_option_context_set_help_enabled(context, false); // GLib's own --help would call exit
    g_option_context_set_summary(context, command->summary);
    g_option_context_set_main_group(context, group);
    return context;
}

// Returns a copy of the arguments in which "--tour" with no number after it is "--tour=1".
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

// These options change what is measured. The report adds the options that describe the world.
static void repeat_option(GString *command, const char *name, const char *text) {
    static const char *const repeated[] = {"mode",   "modes",   "vary",   "window",      "threads",
                                           "size",   "shading", "camera", "batch",       "culling",
                                           "budget", "sync",    "device", "require-gpu", NULL};
    if (!g_strv_contains(repeated, name))
        return;
    g_string_append_printf(command, " --%s", name);
    if (text)
        command_add_word(command, text);
}

static bool read_world(Options *options, GError **error) {
    char **rest = options->arguments;
    if (rest[0] && rest[1])
        return fail(error, BAD_INPUT, "give one world at a time, not both '%s' and '%s'", rest[0],
                    rest[1]);
    if (rest[0] && options->replay)
        return fail(error, BAD_INPUT, "a recording brings its own world, so leave out '%s'",
                    rest[0]);
    options->source.name = options->replay ? options->replay : rest[0] ? rest[0] : DEFAULT_WORLD;
    return true;
}

static bool choose_modes(Options *options, bool draws_one_mode, GError **error) {
    const SweepVariable *variable = options->variable;
    if (!options->modes[0] && draws_one_mode)
        options->modes[0] = options->mode;
    else if (!options->modes[0])
        for (size_t i = 0, count = 0; all_modes[i]; i++)
            if (!variable || !variable->usually_has || variable->usually_has(all_modes[i]))
                options->modes[count++] = all_modes[i];
    if (!variable || strcmp(variable->name, "batch") != 0)
        return true;
    return (!options->render.batch && options_draws(options, &mode_instanced)) ||
           fail(error, BAD_INPUT,
                "--vary batch needs the mode instanced, and does not go with --batch");
}

// A window can switch to other modes and worlds. With no display, a benchmark runs in its place.
static bool check_effects(Options *options, SubcommandBit command, GError **error) {
    bool in_window = command == COMMAND_WINDOW && window_can_open();
    bool as_bench = command == COMMAND_WINDOW && !in_window && !options->record && !options->tour;
    if (!choose_modes(options, in_window || command & (COMMAND_RENDER | COMMAND_TRACE), error))
        return false;
    for (const Option *option = option_table; option->name; option++)
        if (option->commands & (as_bench ? COMMAND_BENCH : command) &&
            options_has(options, option->name) && !option_check(option, options, in_window, error))
            return false;
    return true;
}

bool options_parse(Options *options, const Subcommand *command, const char *epilogue, char **argv,
                   GError **error) {
    g_autofree char *name = g_strjoin(" ", "flyweight", command->name, NULL);
    g_set_prgname(name);
    *options = (Options){.given = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                         .source = {.seed = 4},
                         .mode = &mode_instanced,
                         .width = 1280,
                         .height = 720,
                         .render = {.budget = 1500000000},
                         .device = DEVICE_ANY,
                         .threshold = 20,
                         .repeat = g_string_new(name)};
    g_autoptr(GOptionContext) context = context_for(command, options->given);
    g_auto(GStrv) rest = with_first_step(argv);
    if (!g_option_context_parse_strv(context, &rest, error))
        return false;
    if (options_has(options, "help")) {
        g_option_context_set_description(context, epilogue);
        options->help = g_option_context_get_help(context, true, NULL);
        return true;
    }
    options->arguments = g_strdupv(rest + 1 + (g_strcmp0(rest[1], "--") == 0));
    for (const Option *option = option_table; option->name; option++) {
        if (!(option->commands & command->bit) || !options_has(options, option->name))
            continue;
        const char *text = g_hash_table_lookup(options->given, option->name);
        if (!option->read(option, text, options, error))
            return false;
        repeat_option(options->repeat, option->name, text);
    }
    options->render.threads = options->source.threads;
    options->mode_given = options_has(options, "mode");
    options->shading_given = options_has(options, "shading");
    return command->arguments || options->version ||
           (read_world(options, error) && check_effects(options, command->bit, error));
}

void options_clear(Options *options) {
    g_free(options->help);
    g_strfreev(options->arguments);
    if (options->repeat)
        g_string_free(options->repeat, true);
    g_clear_pointer(&options->given, g_hash_table_unref);
}
