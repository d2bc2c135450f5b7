// The half of bench_log.h that is for programs.
#include "measure/bench_log.h"

#include "base/files.h"
#include "base/jobs.h"
#include "io/json.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { SUMMARY_FORMAT = 1 };

// The program never sets LC_NUMERIC, so a decimal point is always a point.
static char *frames_csv(const BenchLog *log) {
    const BenchResult *result = log->result;
    GString *csv = g_string_new("mode,round,frame,frame_ms,submit_ms,gpu_ms,draw_calls,instances,"
                                "triangles,upload_bytes\n");
    for (const ModeResult *row = result->modes; row < result->modes + result->mode_count; row++)
        for (int i = 0; !row->skipped && i < result->rounds * result->frames; i++) {
            const FrameRecord *frame = &row->frames[i];
            g_string_append_printf(csv, "%s,%d,%d,%.3f,%.3f,", row->mode->name, i / result->frames,
                                   i % result->frames, frame->frame_ms, frame->submit_ms);
            if (!isnan(frame->gpu_ms))
                g_string_append_printf(csv, "%.6f", frame->gpu_ms);
            g_string_append_printf(csv, ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 "\n",
                                   frame->calls.draw_calls, frame->calls.instances,
                                   frame->calls.triangles, frame->calls.upload_bytes);
        }
    return g_string_free(csv, false);
}

// cJSON writes NAN as null.
static void add_time(cJSON *parent, const char *key, double ms) {
    cJSON_AddNumberToObject(parent, key, round(ms * 1e6) / 1e6);
}

static void add_summary(cJSON *parent, const char *key, Summary summary) {
    if (isnan(summary.median)) {
        cJSON_AddNullToObject(parent, key);
        return;
    }
    cJSON *object = cJSON_AddObjectToObject(parent, key);
    add_time(object, "median", summary.median);
    add_time(object, "mean", summary.mean);
    add_time(object, "p95", summary.p95);
    add_time(object, "p99", summary.p99);
    add_time(object, "worst", summary.worst);
}

// A file's name need not be UTF-8, and JSON must be.
static void add_text(cJSON *parent, const char *key, const char *text) {
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    cJSON_AddItemToObject(parent, key, valid ? cJSON_CreateString(valid) : cJSON_CreateNull());
}

static cJSON *mode_json(const ModeResult *row) {
    cJSON *mode = cJSON_CreateObject();
    add_text(mode, "name", row->mode->name);
    add_text(mode, "status", row->skipped ? "skipped" : "ok");
    if (row->skipped)
        add_text(mode, "reason", row->skipped);
    double known = row->skipped ? NAN : 1;
    const Summary none = summarise(NULL, 0);
    cJSON_AddNumberToObject(mode, "draw_calls", known * (double)row->calls.draw_calls);
    cJSON_AddNumberToObject(mode, "instances", known * (double)row->calls.instances);
    cJSON_AddNumberToObject(mode, "triangles", known * (double)row->calls.triangles);
    cJSON_AddNumberToObject(mode, "cpu_bytes", known * (double)row->bytes.cpu);
    cJSON_AddNumberToObject(mode, "gpu_bytes", known * (double)row->bytes.gpu);
    add_time(mode, "mesh_ms", known * row->mesh_ms);
    add_time(mode, "upload_ms", known * row->upload_ms);
    add_summary(mode, "frame_ms", row->skipped ? none : row->frame_ms);
    add_summary(mode, "submit_ms", row->skipped ? none : row->submit_ms);
    add_summary(mode, "gpu_ms", row->skipped ? none : row->gpu_ms);
    return mode;
}

static void add_machine(cJSON *root, const Driver *driver) {
    cJSON *machine = cJSON_AddObjectToObject(root, "machine");
    g_autofree char *system = g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME);
    add_text(machine, "renderer", driver->renderer);
    add_text(machine, "vendor", driver->vendor);
    add_text(machine, "gl_version", driver->version);
    cJSON_AddBoolToObject(machine, "software", driver->software);
    add_text(machine, "os", system);
    cJSON_AddNumberToObject(machine, "cores", g_get_num_processors());
    add_text(machine, "flyweight", FLYWEIGHT_VERSION);
}

static void add_settings(cJSON *root, const BenchLog *log) {
    const BenchPlan *plan = log->plan;
    cJSON *settings = cJSON_AddObjectToObject(root, "settings");
    add_text(settings, "world", log->source->name);
    cJSON_AddNumberToObject(settings, "seed", log->source->seed);
    cJSON_AddNumberToObject(settings, "height",
                            log->source->height ? log->source->height : (double)NAN);
    cJSON_AddNumberToObject(settings, "count",
                            log->source->count ? log->source->count : (double)NAN);
    cJSON_AddBoolToObject(settings, "models", log->source->models);
    add_text(settings, "types", log->source->types_path);
    add_text(settings, "shaders", plan->stage->shader_folder);
    cJSON_AddItemToObject(
        settings, "size",
        cJSON_CreateIntArray((int[]){plan->rig.target->width, plan->rig.target->height}, 2));
    add_text(settings, "shading", shading_names[plan->stage->shading]);
    cJSON_AddNumberToObject(settings, "batch",
                            plan->stage->batch ? (double)plan->stage->batch : NAN);
    add_text(settings, "camera", log->camera);
    add_text(settings, "sync", sync_names[plan->rig.sync]);
    cJSON_AddBoolToObject(settings, "window", plan->rig.window != NULL);
    cJSON_AddNumberToObject(settings, "frames", log->result->frames);
    cJSON_AddNumberToObject(settings, "rounds", log->result->rounds);
    cJSON_AddNumberToObject(settings, "threads", jobs_threads(plan->stage->threads));
    cJSON_AddNumberToObject(settings, "budget_bytes", (double)plan->stage->budget);
}

static char *summary_json(const BenchLog *log) {
    const BenchResult *result = log->result;
    g_autoptr(cJSON) root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "format", SUMMARY_FORMAT);
    add_machine(root, log->plan->stage->driver);
    add_settings(root, log);
    cJSON *warnings = cJSON_AddArrayToObject(root, "warnings");
    for (guint i = 0; i < result->warnings->len; i++)
        cJSON_AddItemToArray(warnings, cJSON_CreateString(result->warnings->pdata[i]));
    cJSON *modes = cJSON_AddArrayToObject(root, "modes");
    for (size_t i = 0; i < result->mode_count; i++)
        cJSON_AddItemToArray(modes, mode_json(&result->modes[i]));
    char *printed = cJSON_Print(root), *text = g_strconcat(printed, "\n", NULL);
    cJSON_free(printed);
    return text;
}

static const struct {
    const char *name;
    char *(*text)(const BenchLog *log);
} files[] = {{"frames.csv", frames_csv}, {"summary.json", summary_json}};

bool bench_log_prepare(const char *folder, bool replace, GError **error) {
    if (g_mkdir_with_parents(folder, 0777) != 0 || g_access(folder, W_OK) != 0)
        return fail(error, BAD_INPUT, "cannot write to %s: %s", folder, g_strerror(errno));
    for (size_t i = 0; !replace && i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_build_filename(folder, files[i].name, NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return fail(error, BAD_INPUT,
                        "%s already holds results: name another folder, or add --force", folder);
    }
    return true;
}

bool bench_log_write(const BenchLog *log, const char *folder, GError **error) {
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_build_filename(folder, files[i].name, NULL);
        g_autofree char *text = files[i].text(log);
        if (!had_memory(text, error) || !files_write(path, text, strlen(text), error))
            return false;
    }
    return true;
}
