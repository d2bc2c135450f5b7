// Prints a benchmark's results in the terminal.
#include "report/logs.h"

#include "base/text.h"
#include "bench/verdict.h"

#include <stdio.h>

#define TIMES "%-11s %10s %7s %7s %7s %7s %7s %7s  %s\n"
#define COSTS "%-11s %10s %11s %7s %7s %7s %9s %12s %9s\n"

static void print_times(const ModeResult *row, const ModeResult *base) {
    Summary frame = frames_summary(&row->frames, frame_ms);
    Interval ratio = frames_ratio(&row->frames, &base->frames);
    g_autofree char *ratio_text = g_strconcat(
        interval_text(ratio, "x").text,
        isnan(ratio.low) || ratio_shows_difference(ratio) ? "" : ": no measurable difference",
        NULL);
    printf(TIMES, row->name,
           text_count(VECTOR_AT(&row->frames, FrameRecord, 0).calls.draw_calls).text,
           text_number(frame.median).text, text_number(frame.mean).text,
           text_number(frame.p95).text, text_number(frame.p99).text, text_number(frame.worst).text,
           text_number(1000 / frame.slowest_hundredth).text, row == base ? "1" : ratio_text);
}

static void print_costs(const ModeResult *row) {
    CallCounts calls = VECTOR_AT(&row->frames, FrameRecord, 0).calls;
    printf(COSTS, row->name, text_count(calls.instances).text, text_count(calls.triangles).text,
           text_number(frames_summary(&row->frames, submit_ms).median).text,
           text_number(frames_summary(&row->frames, cpu_ms).mean).text,
           text_number(frames_summary(&row->frames, gpu_ms).median).text,
           text_bytes(row->shared_bytes.cpu + row->shared_bytes.gpu).text,
           text_bytes(row->instance_bytes.cpu + row->instance_bytes.gpu).text,
           row->driver_bytes > 0 ? text_bytes((uint64_t)row->driver_bytes).text : "-");
}

void bench_print(const RunInfo *run, const BenchResult *result) {
    const ModeResult *base = verdict_baseline(result), *end = result->modes + result->mode_count;
    run_print_heading(run);
    if (base) {
        printf("Each mode ran %d round%s of %d frame%s. Times are in milliseconds.\n"
               "The 1%% low is the frame rate of the slowest 1%% of the frames.\n\n",
               result->rounds, result->rounds == 1 ? "" : "s", result->frames,
               result->frames == 1 ? "" : "s");
        g_autofree char *ratio = g_strdup_printf("ratio to %s (95%%)", base->name);
        printf(TIMES, "mode", "draw calls", "median", "mean", "p95", "p99", "worst", "1% low",
               ratio);
    }
    for (const ModeResult *row = result->modes; row < end; row++)
        if (row->skipped)
            printf("%-11s skipped: %s\n", row->name, row->skipped);
        else if (base)
            print_times(row, base);
    if (base)
        printf("\n" COSTS, "mode", "instances", "triangles", "submit", "cpu", "gpu", "shared",
               "per-instance", "driver");
    g_autoptr(GPtrArray) bottlenecks = g_ptr_array_new_with_free_func(g_free);
    for (const ModeResult *row = result->modes; row < end; row++) {
        if (row->frames.count > 0)
            print_costs(row);
        if (row->bottleneck.found)
            g_ptr_array_add(bottlenecks, bottleneck_explain(row->name, &row->bottleneck));
    }
    g_autoptr(GPtrArray) verdict = verdict_of(result);
    print_sentences(bottlenecks);
    print_sentences(result->warnings);
    print_sentences(verdict);
}
