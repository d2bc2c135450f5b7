// Writes a benchmark's frames.csv and summary.json.
#include "report/logs.h"

#include "base/inputs.h"
#include "bench/verdict.h"
#include "report/exports.h"
#include "report/page.h"
#include "report/results.h"

#include <glib/gstdio.h>
#include <inttypes.h>

// The program never sets LC_NUMERIC, so a decimal point is always a point.
static GString *frames_csv(const BenchResult *result) {
    GString *csv = g_string_new(FRAMES_HEADER "\n");
    for (const ModeResult *row = result->modes; row < result->modes + result->mode_count; row++)
        for (size_t i = 0, first = 0; i < row->frames.count; i++) {
            const FrameRecord *frame = &VECTOR_AT(&row->frames, FrameRecord, i);
            first = i > 0 && frame->round != frame[-1].round ? i : first;
            g_string_append_printf(csv, "%s,%d,%zu,%.3f,%.3f,", row->name, frame->round, i - first,
                                   frame->frame_ms, frame->submit_ms);
            if (!isnan(frame->gpu_ms))
                g_string_append_printf(csv, "%.6f", frame->gpu_ms);
            g_string_append_printf(csv, ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64 "\n",
                                   frame->calls.draw_calls, frame->calls.instances,
                                   frame->calls.triangles, frame->calls.upload_bytes);
        }
    return csv;
}

static void add_summary(cJSON *parent, const char *key, Summary summary) {
    if (isnan(summary.median)) {
        cJSON_AddNullToObject(parent, key);
        return;
    }
    cJSON *object = cJSON_AddObjectToObject(parent, key);
    json_add_figure(object, "median", summary.median);
    json_add_figure(object, "mean", summary.mean);
    json_add_figure(object, "p95", summary.p95);
    json_add_figure(object, "p99", summary.p99);
    json_add_figure(object, "worst", summary.worst);
}

static void add_bottleneck(cJSON *mode, const ModeResult *row) {
    const Bottleneck *bottleneck = &row->bottleneck;
    if (!bottleneck->found) {
        cJSON_AddNullToObject(mode, "bottleneck");
        return;
    }
    cJSON *object = cJSON_AddObjectToObject(mode, "bottleneck");
    g_autofree char *sentence = bottleneck_explain(row->name, bottleneck);
    json_add_text(object, "bound_by", bound_names[bottleneck->bound]);
    json_add_text(object, "sentence", sentence);
    json_add_figure(object, "whole_ms", bottleneck->frame_ms[BOUND_BY_PIXELS]);
    json_add_figure(object, "no_pixels_ms", bottleneck->frame_ms[BOUND_BY_VERTICES]);
    json_add_figure(object, "calls_only_ms", bottleneck->frame_ms[BOUND_BY_CALLS]);
}

static cJSON *mode_json(const BenchResult *result, const ModeResult *row) {
    const Vector *frames = &row->frames;
    const CallCounts calls =
        row->skipped ? (CallCounts){0} : VECTOR_AT(frames, FrameRecord, 0).calls;
    const struct {
        const char *key;
        double value;
    } figures[] = {
        {"draw_calls", (double)calls.draw_calls},
        {"instances", (double)calls.instances},
        {"triangles", (double)calls.triangles},
        {"cpu_bytes", (double)(row->shared_bytes.cpu + row->instance_bytes.cpu)},
        {"gpu_bytes", (double)(row->shared_bytes.gpu + row->instance_bytes.gpu)},
        {"shared_cpu_bytes", (double)row->shared_bytes.cpu},
        {"shared_gpu_bytes", (double)row->shared_bytes.gpu},
        {"instance_cpu_bytes", (double)row->instance_bytes.cpu},
        {"instance_gpu_bytes", (double)row->instance_bytes.gpu},
        {"driver_bytes", row->driver_bytes > 0 ? row->driver_bytes : NAN},
        {"mesh_ms", row->mesh_ms},
        {"upload_ms", row->upload_ms},
        {"one_percent_low_fps", 1000 / frames_summary(frames, frame_ms).slowest_hundredth},
    };
    cJSON *mode = cJSON_CreateObject();
    json_add_text(mode, "name", row->name);
    json_add_text(mode, "status", row->skipped ? "skipped" : "ok");
    if (row->skipped)
        json_add_text(mode, "reason", row->skipped);
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++)
        json_add_figure(mode, figures[i].key, row->skipped ? NAN : figures[i].value);
    add_summary(mode, "frame_ms", frames_summary(frames, frame_ms));
    add_summary(mode, "submit_ms", frames_summary(frames, submit_ms));
    add_summary(mode, "cpu_ms", frames_summary(frames, cpu_ms));
    add_summary(mode, "gpu_ms", frames_summary(frames, gpu_ms));
    const ModeResult *base = verdict_baseline(result);
    json_add_interval(mode, "ratio",
                      base ? frames_ratio(frames, &base->frames) : (Interval){NAN, NAN, NAN});
    add_bottleneck(mode, row);
    return mode;
}

static GString *summary_json(const RunInfo *run, const BenchResult *result, GHashTable *exports) {
    cJSON *root = run_document(run, result->frames, result->rounds, result->warnings);
    g_autoptr(GPtrArray) verdict = verdict_of(result);
    const ModeResult *base = verdict_baseline(result);
    json_add_sentences(root, "verdict", verdict);
    cJSON *names = cJSON_AddArrayToObject(root, "exports");
    g_autofree void **keys = g_hash_table_get_keys_as_array(exports, NULL);
    for (void **key = keys; *key; key++)
        json_add_text(names, NULL, *key);
    json_add_text(root, "ratios_to", base ? base->name : NULL);
    add_summary(root, "empty_frame_ms", frames_summary(&result->empty, frame_ms));
    cJSON *fixed = cJSON_AddObjectToObject(root, "fixed_workload");
    json_add_figure(fixed, "version", FIXED_WORKLOAD_VERSION);
    cJSON *rounds = cJSON_AddArrayToObject(fixed, "round_ms");
    g_autoptr(GArray) medians = round_medians(&result->fixed);
    for (guint i = 0; i < medians->len; i++)
        json_add_figure(rounds, NULL, g_array_index(medians, double, i));
    cJSON *modes = cJSON_AddArrayToObject(root, "modes");
    for (size_t i = 0; i < result->mode_count; i++)
        cJSON_AddItemToArray(modes, mode_json(result, &result->modes[i]));
    return json_finish(root);
}

bool bench_prepare(const RunInfo *run, GError **error) {
    return folder_check_file(run->folder, SUMMARY_FILE, run->replace, error) &&
           folder_check_file(run->folder, FRAMES_FILE, run->replace, error) &&
           exports_check(run, error) && page_check(run, error);
}

// If the exports of the replaced run stayed, a reader would think that they belong to the new run.
static void remove_old_exports(const char *folder, const cJSON *old, GHashTable *written) {
    for (const cJSON *item = json_first(old, "exports"); item; item = item->next) {
        const char *name = cJSON_GetStringValue(item);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (name && exports_owns_name(name) && !g_hash_table_contains(written, name) &&
            inputs_check_output(path, NULL))
            g_remove(path);
    }
}

bool bench_write(const RunInfo *run, const BenchResult *result, GError **error) {
    g_autoptr(cJSON) old = results_read_document(run->folder, NULL, SUMMARY_FILE, NULL);
    g_autoptr(GHashTable) files = folder_files_new();
    exports_add(run, result, files);
    GString *summary = summary_json(run, result, files);
    g_hash_table_insert(files, g_strdup(SUMMARY_FILE), summary);
    g_hash_table_insert(files, g_strdup(FRAMES_FILE), frames_csv(result));
    if (!page_add(run, files, error) || !folder_write(run->folder, files, error))
        return false;
    remove_old_exports(run->folder, old, files);
    return true;
}

bool bench_save(const RunInfo *run, const BenchResult *result, GError **error) {
    g_auto(FolderLock) lock = -1;
    return folder_lock(run->folder, &lock, error) && bench_prepare(run, error) &&
           bench_write(run, result, error);
}
