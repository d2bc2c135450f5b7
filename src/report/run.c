#include "report/run.h"

#include "base/jobs.h"
#include "base/system.h"

#include <stdio.h>

// A folder's own name can be private too, so the results only say that --shaders was given.
#define SHADER_FOLDER "DIR"

// Returns the part of the path after its last folder. NULL gives NULL.
static const char *file_name(const char *path) {
    const char *name = path;
    for (const char *at = path; at && *at; at++)
        name = G_IS_DIR_SEPARATOR(*at) ? at + 1 : name;
    return name;
}

void command_add_word(GString *command, const char *word) {
    g_autofree char *quoted = g_shell_quote(word);
    bool plain = g_regex_match_simple("^[A-Za-z0-9_.,:/+-]+\\z", word, G_REGEX_RAW, 0);
    g_string_append_printf(command, " %s", plain ? word : quoted);
}

char *run_command(const RunInfo *run, int frames, int rounds) {
    const WorldSource *source = run->source;
    GString *command = g_string_new(run->command_start);
    if (source_kind(source) & WORLDS_WITH_SEED)
        g_string_append_printf(command, " --seed %u", source->seed);
    if (source_kind(source) & WORLDS_WITH_HEIGHT && source->height > 0)
        g_string_append_printf(command, " --height %d", source->height);
    if (source->count > 0)
        g_string_append_printf(command, " --count %d", source->count);
    g_string_append(command, source->models ? " --models" : "");
    if (source->types_path)
        command_add_word(g_string_append(command, " --types"), file_name(source->types_path));
    if (run->plan->setup->settings.shader_folder)
        g_string_append(command, " --shaders " SHADER_FOLDER);
    const char *name = file_name(source->name);
    g_autofree char *world = g_strconcat(*name == '-' ? "./" : "", name, NULL);
    command_add_word(g_string_append(command, run->plan->replay ? " --replay" : ""), world);
    // With --frames every frame is a new view, so that would not repeat a run with fewer views.
    if (frames > 0 && frames == bench_view_count(run->plan, frames))
        g_string_append_printf(command, " --frames %d", frames);
    if (frames > 0)
        g_string_append_printf(command, " --rounds %d", rounds);
    return g_string_free(command, false);
}

static void add_machine(cJSON *machine, const Driver *driver) {
    g_autofree char *system = g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME);
    g_autofree char *processor = system_cpu_name();
    json_add_text(machine, "renderer", driver->renderer);
    json_add_text(machine, "vendor", driver->vendor);
    json_add_text(machine, "gl_version", driver->version);
    cJSON_AddBoolToObject(machine, "software", driver->software);
    json_add_text(machine, "os", system);
    json_add_text(machine, "cpu", processor);
    json_add_figure(machine, "cores", g_get_num_processors());
    json_add_text(machine, "flyweight", FLYWEIGHT_VERSION);
}

static double if_given(double value) {
    return value > 0 ? value : NAN;
}

static const char *culling_name(const RenderSetup *setup) {
    return culling_names[culling_for_driver(setup->settings.culling, setup->driver->software)];
}

static void add_settings(cJSON *settings, const RunInfo *run) {
    const BenchPlan *plan = run->plan;
    g_autofree char *fingerprint =
        g_strdup_printf("%016" G_GINT64_MODIFIER "x", (guint64)run->fingerprint);
    json_add_text(settings, "world", file_name(run->source->name));
    json_add_text(settings, "fingerprint", fingerprint);
    json_add_figure(settings, "seed", run->source->seed);
    json_add_figure(settings, "height", if_given(run->source->height));
    json_add_figure(settings, "count", if_given(run->source->count));
    cJSON_AddBoolToObject(settings, "models", run->source->models);
    json_add_text(settings, "types", file_name(run->source->types_path));
    json_add_text(settings, "shaders", plan->setup->settings.shader_folder ? SHADER_FOLDER : NULL);
    cJSON_AddItemToObject(
        settings, "size",
        cJSON_CreateIntArray((int[]){plan->target->width, plan->target->height}, 2));
    json_add_text(settings, "shading", shading_names[plan->setup->settings.shading]);
    json_add_text(settings, "culling", culling_name(plan->setup));
    json_add_figure(settings, "batch", if_given((double)plan->setup->settings.batch));
    json_add_text(settings, "camera", run->camera);
    if (plan->replay)
        json_add_figure(settings, "replay_ticks", sim_status(plan->replay).last_tick);
    json_add_text(settings, "sync", sync_names[plan->timing.sync]);
    cJSON_AddBoolToObject(settings, "window", plan->timing.window != NULL);
    json_add_figure(settings, "threads", jobs_threads(plan->setup->settings.threads));
    json_add_figure(settings, "budget_bytes", (double)plan->setup->settings.budget);
}

cJSON *run_document(const RunInfo *run, int frames, int rounds, const GPtrArray *warnings) {
    cJSON *root = cJSON_CreateObject();
    g_autofree char *command = run_command(run, frames, rounds);
    json_add_figure(root, "format", RESULTS_FORMAT);
    json_add_text(root, "command", command);
    add_machine(cJSON_AddObjectToObject(root, "machine"), run->plan->setup->driver);
    cJSON *settings = cJSON_AddObjectToObject(root, "settings");
    add_settings(settings, run);
    json_add_figure(settings, "frames", frames);
    json_add_figure(settings, "views", bench_view_count(run->plan, frames));
    json_add_figure(settings, "rounds", rounds);
    json_add_sentences(root, "warnings", warnings);
    return root;
}

// Releases up to 0.2.0 wrote whole paths, so only the names of files are compared.
static bool same_setting(const cJSON *a, const cJSON *b) {
    if (cJSON_IsString(a) && cJSON_IsString(b))
        return strcmp(file_name(a->valuestring), file_name(b->valuestring)) == 0;
    return (!a && !b) || cJSON_Compare(a, b, true);
}

const char *run_difference(const cJSON *document, const cJSON *other) {
    // Release 0.1.0 wrote no fingerprint. Its world is identified by the keys before that one.
    static const char *const keys[] = {"world",  "seed",        "height", "count",       "models",
                                       "types",  "fingerprint", "size",   "shading",     "batch",
                                       "camera", "sync",        "window", "replay_ticks"};
    enum { FINGERPRINT = 6 };
    const cJSON *a = json_get(document, "settings"), *b = json_get(other, "settings");
    bool both = json_get(a, keys[FINGERPRINT]) && json_get(b, keys[FINGERPRINT]);
    for (size_t i = both ? FINGERPRINT : 0; i < G_N_ELEMENTS(keys); i++)
        if ((both || i != FINGERPRINT) && !same_setting(json_get(a, keys[i]), json_get(b, keys[i])))
            return i == FINGERPRINT ? "world" : keys[i];
    return NULL;
}

void run_print_heading(const RunInfo *run) {
    const BenchPlan *plan = run->plan;
    printf("%s, %dx%d, %s shading, %s culling, on %s\n", run->source->name, plan->target->width,
           plan->target->height, shading_names[plan->setup->settings.shading],
           culling_name(plan->setup), plan->setup->driver->renderer);
}

void print_sentences(const GPtrArray *sentences) {
    for (guint i = 0; i < sentences->len; i++)
        printf("%s%s\n", i == 0 ? "\n" : "", (const char *)sentences->pdata[i]);
}
