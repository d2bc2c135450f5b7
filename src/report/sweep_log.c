// Prints a sweep's results in the terminal, and writes them to files.
#include "report/logs.h"

#include "base/text.h"
#include "bench/verdict.h"
#include "report/page.h"
#include "report/results.h"

#include <inttypes.h>
#include <stdio.h>

static char *sweep_file_name(const SweepVariable *variable, const char *extension) {
    return g_strdup_printf(SWEEP_FILE, variable->name, extension);
}

bool sweep_prepare(const RunInfo *run, const SweepVariable *variable, GError **error) {
    g_autofree char *csv = sweep_file_name(variable, "csv"),
                    *json = sweep_file_name(variable, "json");
    return folder_check_file(run->folder, csv, run->replace, error) &&
           folder_check_file(run->folder, json, run->replace, error) && page_check(run, error);
}

static void add_cell(GString *csv, double ms) {
    g_string_append_c(csv, ',');
    if (!isnan(ms))
        g_string_append_printf(csv, "%.4f", ms);
}

static GString *sweep_csv(const Sweep *sweep) {
    GString *csv = g_string_new("mode,");
    g_string_append_printf(csv, "%s,frame_ms,low_ms,high_ms,submit_ms,draw_calls,upload_bytes\n",
                           sweep->variable->name);
    for (size_t m = 0; sweep->modes[m]; m++)
        for (size_t p = 0; p < sweep->points->len; p++) {
            const Vector *frames = sweep_frames(sweep, p, m);
            if (frames->count == 0)
                continue;
            Interval frame = frames_typical(frames);
            CallCounts calls = VECTOR_AT(frames, FrameRecord, 0).calls;
            g_string_append_printf(csv, "%s,%.0f", sweep->modes[m]->name,
                                   sweep_point(sweep, p)->value);
            add_cell(csv, frame.value);
            add_cell(csv, frame.low);
            add_cell(csv, frame.high);
            add_cell(csv, frames_summary(frames, submit_ms).median);
            g_string_append_printf(csv, ",%" PRIu64 ",%" PRIu64 "\n", calls.draw_calls,
                                   calls.upload_bytes);
        }
    return csv;
}

static GString *sweep_json(const RunInfo *run, const Sweep *sweep) {
    cJSON *root =
        run_document(run, sweep->experiment.frames, sweep->experiment.rounds_done, sweep->warnings);
    json_add_text(root, "vary", sweep->variable->name);
    json_add_text(root, "unit", sweep->variable->unit);
    json_add_sentences(root, "findings", sweep->findings);
    json_add_sentences(root, "advice", sweep->advice);
    cJSON *costs = cJSON_AddObjectToObject(root, "call_cost_us");
    for (StateChange swap = 0; swap < STATE_CHANGES; swap++)
        json_add_interval(costs, state_change_names[swap], sweep->call_costs[swap]);
    cJSON *values = cJSON_AddArrayToObject(root, "values");
    for (size_t p = 0; p < sweep->points->len; p++)
        json_add_figure(values, NULL, sweep_point(sweep, p)->value);
    cJSON *modes = cJSON_AddArrayToObject(root, "modes");
    for (size_t m = 0; sweep->modes[m]; m++) {
        cJSON *mode = cJSON_CreateObject();
        cJSON_AddItemToArray(modes, mode);
        json_add_text(mode, "name", sweep->modes[m]->name);
        json_add_figure(mode, "most_at_60_hz", sweep_limit_at_60_hz(sweep, m));
        cJSON *times = cJSON_AddArrayToObject(mode, "frame_ms");
        for (size_t p = 0; p < sweep->points->len; p++)
            json_add_interval(times, NULL, frames_typical(sweep_frames(sweep, p, m)));
    }
    return json_finish(root);
}

bool sweep_write(const RunInfo *run, const Sweep *sweep, GError **error) {
    g_autoptr(GHashTable) files = folder_files_new();
    g_hash_table_insert(files, sweep_file_name(sweep->variable, "csv"), sweep_csv(sweep));
    g_hash_table_insert(files, sweep_file_name(sweep->variable, "json"), sweep_json(run, sweep));
    return page_add(run, files, error) && folder_write(run->folder, files, error);
}

void sweep_print(const RunInfo *run, const Sweep *sweep) {
    run_print_heading(run);
    printf("The table gives the frame time in milliseconds for each number of %s.\n"
           "A mode's column ends where the mode becomes too slow or needs too much memory.\n\n%12s",
           sweep->variable->unit, sweep->variable->name);
    for (size_t m = 0; sweep->modes[m]; m++)
        printf(" %9s", sweep->modes[m]->name);
    for (size_t p = 0; p < sweep->points->len; p++) {
        printf("\n%12s", text_count((uint64_t)sweep_point(sweep, p)->value).text);
        for (size_t m = 0; sweep->modes[m]; m++)
            printf(" %9s", text_number(frames_typical(sweep_frames(sweep, p, m)).value).text);
    }
    puts("\n\nMicroseconds per draw call (95% interval), by the state that changes before it:");
    for (StateChange swap = 0; swap < STATE_CHANGES; swap++)
        printf("  %-13s %s\n", state_change_names[swap],
               interval_text(sweep->call_costs[swap], "").text);
    print_sentences(sweep->warnings);
    print_sentences(sweep->findings);
    print_sentences(sweep->advice);
}
