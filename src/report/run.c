#include "report/run.h"

#include "base/jobs.h"
#include "base/system.h"

#include <stdio.h>

static void attach(cJSON *parent, const char *key, cJSON *item) {
    if (key)
        cJSON_AddItemToObject(parent, key, item);
    else
        cJSON_AddItemToArray(parent, item);
}

void json_add_figure(cJSON *parent, const char *key, double value) {
    attach(parent, key,
           isfinite(value) ? cJSON_CreateNumber(round(value * 1e6) / 1e6) : cJSON_CreateNull());
}

// A file's name need not be UTF-8, and JSON must be.
void json_add_text(cJSON *parent, const char *key, const char *text) {
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    attach(parent, key, valid ? cJSON_CreateString(valid) : cJSON_CreateNull());
}

void json_add_interval(cJSON *parent, const char *key, Interval interval) {
    cJSON *object = isnan(interval.value) ? cJSON_CreateNull() : cJSON_CreateObject();
    attach(parent, key, object);
    if (isnan(interval.value))
        return;
    json_add_figure(object, "value", interval.value);
    json_add_figure(object, "low", interval.low);
    json_add_figure(object, "high", interval.high);
}

void json_add_sentences(cJSON *parent, const char *key, const GPtrArray *sentences) {
    cJSON *list = cJSON_AddArrayToObject(parent, key);
    for (guint i = 0; i < sentences->len; i++)
        json_add_text(list, NULL, sentences->pdata[i]);
}

double json_figure(const cJSON *object, const char *key) {
    return cJSON_GetNumberValue(json_get(object, key));
}

Interval json_interval(const cJSON *object) {
    return (Interval){json_figure(object, "value"), json_figure(object, "low"),
                      json_figure(object, "high")};
}

GString *json_finish(cJSON *root) {
    char *printed = cJSON_Print(root);
    GString *text = g_string_append_c(g_string_new(printed), '\n');
    cJSON_free(printed);
    cJSON_Delete(root);
    return text;
}

static void add_machine(cJSON *machine, const Driver *driver) {
    g_autofree char *system = g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME);
    g_autofree char *processor = system_fact("/proc/cpuinfo", "model name");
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

static void add_settings(cJSON *settings, const RunInfo *run) {
    const BenchPlan *plan = run->plan;
    g_autofree char *fingerprint =
        g_strdup_printf("%016" G_GINT64_MODIFIER "x", (guint64)run->fingerprint);
    json_add_text(settings, "world", run->source->name);
    json_add_text(settings, "fingerprint", fingerprint);
    json_add_figure(settings, "seed", run->source->seed);
    json_add_figure(settings, "height", if_given(run->source->height));
    json_add_figure(settings, "count", if_given(run->source->count));
    cJSON_AddBoolToObject(settings, "models", run->source->models);
    json_add_text(settings, "types", run->source->types_path);
    json_add_text(settings, "shaders", plan->setup->settings.shader_folder);
    attach(settings, "size",
           cJSON_CreateIntArray((int[]){plan->target->width, plan->target->height}, 2));
    json_add_text(settings, "shading", shading_names[plan->setup->settings.shading]);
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
    g_autofree char *command =
        frames > 0 ? g_strdup_printf("%s --frames %d --rounds %d", run->command, frames, rounds)
                   : g_strdup(run->command);
    json_add_figure(root, "format", RESULTS_FORMAT);
    json_add_text(root, "command", command);
    add_machine(cJSON_AddObjectToObject(root, "machine"), run->plan->setup->driver);
    cJSON *settings = cJSON_AddObjectToObject(root, "settings");
    add_settings(settings, run);
    json_add_figure(settings, "frames", frames);
    json_add_figure(settings, "rounds", rounds);
    json_add_sentences(root, "warnings", warnings);
    return root;
}

const char *run_difference(const cJSON *document, const cJSON *other) {
    // Results from before there were fingerprints are known by how the world was named.
    static const char *const keys[] = {"world",  "seed",        "height", "count",       "models",
                                       "types",  "fingerprint", "size",   "shading",     "batch",
                                       "camera", "sync",        "window", "replay_ticks"};
    enum { FINGERPRINT = 6 };
    const cJSON *a = json_get(document, "settings"), *b = json_get(other, "settings");
    bool both = json_get(a, keys[FINGERPRINT]) && json_get(b, keys[FINGERPRINT]);
    for (size_t i = both ? FINGERPRINT : 0; i < G_N_ELEMENTS(keys); i++)
        if ((both || i != FINGERPRINT) && (json_get(a, keys[i]) || json_get(b, keys[i])) &&
            !cJSON_Compare(json_get(a, keys[i]), json_get(b, keys[i]), true))
            return i == FINGERPRINT ? "world" : keys[i];
    return NULL;
}

void run_print_heading(const RunInfo *run) {
    const BenchPlan *plan = run->plan;
    printf("%s, %dx%d, %s shading, on %s\n", run->source->name, plan->target->width,
           plan->target->height, shading_names[plan->setup->settings.shading],
           plan->setup->driver->renderer);
}

void print_sentences(const GPtrArray *sentences) {
    for (guint i = 0; i < sentences->len; i++)
        printf("%s%s\n", i == 0 ? "\n" : "", (const char *)sentences->pdata[i]);
}
