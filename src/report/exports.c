#include "report/exports.h"

#include "base/system.h"
#include "modes/modes.h"
#include "report/folder.h"

#define GBENCH_FILE "benchmark.json"
#define TRACE_FILE "trace.json"
#define MANGOHUD_FILE "mangohud-%s.csv"

// MangoHud's format has no quoting. A value must also not look like a formula to a spreadsheet.
static void add_fact(GString *csv, const char *fact, char end) {
    g_autofree char *plain = g_strdelimit(g_strdup(fact ? fact : ""), ",\"\r\n", ' ');
    g_string_append(csv, plain + strspn(plain, "=+-@ \t"));
    g_string_append_c(csv, end);
}

static GString *mangohud_csv(const Driver *driver, const ModeResult *row) {
    g_autofree char *system = g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME);
    g_autofree char *processor = system_cpu_name();
    g_autofree char *kernel = system_kernel_version();
    GString *csv = g_string_new("os,cpu,gpu,ram,kernel,driver,cpuscheduler\n");
    add_fact(csv, system, ',');
    add_fact(csv, processor, ',');
    add_fact(csv, driver->renderer, ',');
    g_string_append_printf(csv, "%.0f,", fmax(0, system_memory_total() / 1024));
    add_fact(csv, kernel, ',');
    add_fact(csv, driver->version, ',');
    g_string_append(csv, "\nfps,frametime,elapsed\n");
    double elapsed_ms = 0; // as if this mode's rounds had run one directly after another
    for (size_t i = 0; i < row->frames.count; i++) {
        double ms = VECTOR_AT(&row->frames, FrameRecord, i).frame_ms;
        elapsed_ms += ms;
        g_string_append_printf(csv, "%.3f,%.3f,%.0f\n", 1000 / ms, ms, elapsed_ms * 1e6);
    }
    return csv;
}

// In Google Benchmark's terms, a round is a repetition and a frame is an iteration.
static void add_repetitions(cJSON *list, const ModeResult *row, size_t family) {
    g_autoptr(GArray) rounds = round_medians(&row->frames);
    for (size_t first = 0, index = 0; first < row->frames.count; index++) {
        Vector round = frames_of_round(&row->frames, &first);
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddItemToArray(list, entry);
        json_add_text(entry, "name", row->name);
        json_add_figure(entry, "family_index", (double)family);
        json_add_figure(entry, "per_family_instance_index", 0);
        json_add_text(entry, "run_name", row->name);
        json_add_text(entry, "run_type", "iteration");
        json_add_figure(entry, "repetitions", rounds->len);
        json_add_figure(entry, "repetition_index", (double)index);
        json_add_figure(entry, "iterations", (double)round.count);
        json_add_figure(entry, "real_time", frames_summary(&round, frame_ms).mean);
        json_add_figure(entry, "cpu_time", frames_summary(&round, cpu_ms).mean);
        json_add_text(entry, "time_unit", "ms");
    }
}

static GString *gbench_json(const RunInfo *run, const BenchResult *result) {
    cJSON *root = cJSON_CreateObject(), *context = cJSON_AddObjectToObject(root, "context");
    g_autofree char *command = run_command(run, result->frames, result->rounds);
    json_add_text(context, "executable", command);
    json_add_text(context, "renderer", run->plan->setup->driver->renderer);
    json_add_figure(context, "num_cpus", g_get_num_processors());
    cJSON *list = cJSON_AddArrayToObject(root, "benchmarks");
    for (size_t i = 0; i < result->mode_count; i++)
        add_repetitions(list, &result->modes[i], i);
    return json_finish(root);
}

enum { CPU_TRACK = 1, GPU_TRACK };

// Both ends are rounded to whole microseconds, so that neighbouring slices never overlap.
static void add_slice(GString *json, const char *name, int track, double start_ms, double end_ms) {
    double start = round(1000 * start_ms);
    g_string_append_printf(json,
                           ",\n{\"name\":\"%s\",\"ph\":\"X\",\"ts\":%.0f,\"dur\":%.0f,\"pid\":1,"
                           "\"tid\":%d}",
                           name, start, round(1000 * end_ms) - start, track);
}

// The logs add the wait at the end of a round to the round's first frame, but the trace shows that
// wait where it happened. The GPU reports only durations, so its slices start as early as possible.
static void add_round(GString *json, const char *mode, const Vector *round, double zero_ms) {
    const FrameRecord *frames = round->items;
    double round_ms = frames_summary(round, frame_ms).mean * (double)round->count, gpu_free = 0;
    for (size_t i = 0; i < round->count; i++) {
        double start = frames[i].start_ms - zero_ms;
        double end =
            (i + 1 < round->count ? frames[i + 1].start_ms : frames[0].start_ms + round_ms) -
            zero_ms;
        add_slice(json, mode, CPU_TRACK, start, end);
        add_slice(json, "submit", CPU_TRACK, start, fmin(end, start + frames[i].submit_ms));
        if (isnan(frames[i].gpu_ms))
            continue;
        start = fmax(start, gpu_free);
        gpu_free =
            fmax(start, fmin(start + frames[i].gpu_ms, frames[0].start_ms + round_ms - zero_ms));
        add_slice(json, mode, GPU_TRACK, start, gpu_free);
    }
}

static GString *trace_json(const BenchResult *result) {
    const ModeResult *end = result->modes + result->mode_count;
    GString *json = g_string_new("{\"displayTimeUnit\":\"ms\",\"traceEvents\":[");
    for (int track = CPU_TRACK; track <= GPU_TRACK; track++)
        g_string_append_printf(json,
                               "%s\n{\"name\":\"thread_name\",\"ph\":\"M\",\"ts\":0,\"pid\":1,"
                               "\"tid\":%d,\"args\":{\"name\":\"%s\"}}",
                               track == CPU_TRACK ? "" : ",", track,
                               track == CPU_TRACK ? "CPU" : "GPU");
    double zero_ms = INFINITY;
    for (const ModeResult *row = result->modes; row < end; row++)
        if (row->frames.count > 0)
            zero_ms = fmin(zero_ms, VECTOR_AT(&row->frames, FrameRecord, 0).start_ms);
    for (const ModeResult *row = result->modes; row < end; row++)
        for (size_t first = 0; first < row->frames.count;) {
            Vector round = frames_of_round(&row->frames, &first);
            add_round(json, row->name, &round, zero_ms);
        }
    return g_string_append(json, "\n]}\n");
}

static bool check_export(const RunInfo *run, Export format, const char *name, GError **error) {
    return !(run->exports & format) || folder_check_file(run->folder, name, run->replace, error);
}

bool exports_check(const RunInfo *run, GError **error) {
    for (const Mode *const *mode = all_modes; *mode; mode++) {
        g_autofree char *name = g_strdup_printf(MANGOHUD_FILE, (*mode)->name);
        if (!check_export(run, EXPORT_MANGOHUD, name, error))
            return false;
    }
    return check_export(run, EXPORT_GBENCH, GBENCH_FILE, error) &&
           check_export(run, EXPORT_TRACE, TRACE_FILE, error);
}

bool exports_owns_name(const char *name) {
    return strcmp(name, GBENCH_FILE) == 0 || strcmp(name, TRACE_FILE) == 0 ||
           g_regex_match_simple("^mangohud-[a-z0-9_-]+\\.csv$", name, 0, 0);
}

void exports_add(const RunInfo *run, const BenchResult *result, GHashTable *files) {
    for (const ModeResult *row = result->modes; row < result->modes + result->mode_count; row++)
        if (run->exports & EXPORT_MANGOHUD && row->frames.count > 0)
            g_hash_table_insert(files, g_strdup_printf(MANGOHUD_FILE, row->name),
                                mangohud_csv(run->plan->setup->driver, row));
    if (run->exports & EXPORT_GBENCH)
        g_hash_table_insert(files, g_strdup(GBENCH_FILE), gbench_json(run, result));
    if (run->exports & EXPORT_TRACE)
        g_hash_table_insert(files, g_strdup(TRACE_FILE), trace_json(result));
}
