// The half of bench_log.h that is for people.
#include "measure/bench_log.h"

#include "base/text.h"

#include <stdio.h>

#define COLUMNS "%-9s %10s %10s %11s %9s %8s %8s %8s %8s %9s %9s\n"

static Text figure(double value) {
    return isnan(value) ? (Text){"-"} : text_figure(value);
}

static Text ratio(double value) {
    Text result = text_figure(value);
    g_strlcat(result.text, "x", sizeof result.text);
    return result;
}

// Ratios are to `instanced` if it ran, or else to the first mode that did.
static const ModeResult *yardstick(const BenchResult *result) {
    const ModeResult *chosen = NULL;
    for (const ModeResult *row = result->modes; row < result->modes + result->mode_count; row++)
        if (!row->skipped && (!chosen || row->mode == &mode_instanced))
            chosen = row;
    return chosen;
}

void bench_log_print(const BenchLog *log) {
    const BenchResult *result = log->result;
    const Stage *stage = log->plan->stage;
    const Target *target = log->plan->rig.target;
    const ModeResult *base = yardstick(result);
    printf("%s, %dx%d, %s shading, on %s\n", log->source->name, target->width, target->height,
           shading_names[stage->shading], stage->driver->renderer);
    if (base) {
        printf("%d round%s of %d frame%s. Times are in ms, and are medians but for p99. The ratio "
               "is to %s's frame.\n\n",
               result->rounds, result->rounds == 1 ? "" : "s", result->frames,
               result->frames == 1 ? "" : "s", base->mode->name);
        printf(COLUMNS, "mode", "draw calls", "instances", "triangles", "frame", "ratio", "p99",
               "submit", "gpu", "CPU bytes", "GPU bytes");
    }
    for (const ModeResult *row = result->modes; row < result->modes + result->mode_count; row++) {
        if (row->skipped || !base) {
            printf("%-9s skipped: %s\n", row->mode->name, row->skipped);
            continue;
        }
        printf(COLUMNS, row->mode->name, text_count(row->calls.draw_calls).text,
               text_count(row->calls.instances).text, text_count(row->calls.triangles).text,
               figure(row->frame_ms.median).text,
               ratio(row->frame_ms.median / base->frame_ms.median).text,
               figure(row->frame_ms.p99).text, figure(row->submit_ms.median).text,
               figure(row->gpu_ms.median).text, text_bytes(row->bytes.cpu).text,
               text_bytes(row->bytes.gpu).text);
    }
    for (guint i = 0; i < result->warnings->len; i++)
        printf("%s%s\n", i == 0 ? "\n" : "", (const char *)result->warnings->pdata[i]);
}
