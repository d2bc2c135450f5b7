#include "timing/round.h"

#include "base/clock.h"

#include <math.h>

Summary frames_summary_at(const Vector *frames, size_t offset) {
    g_autofree double *values = g_new(double, frames->count);
    size_t known = 0;
    for (size_t i = 0; i < frames->count; i++) {
        values[known] = G_STRUCT_MEMBER(double, &VECTOR_AT(frames, FrameRecord, i), offset);
        known += !isnan(values[known]);
    }
    return summarise(values, known);
}

Vector frames_of_round(const Vector *frames, size_t *first) {
    FrameRecord *records = &VECTOR_AT(frames, FrameRecord, *first);
    size_t count = 0;
    while (*first + count < frames->count && records[count].round == records[0].round)
        count++;
    *first += count;
    return (Vector){.items = records, .count = count};
}

GArray *round_medians(const Vector *frames) {
    GArray *medians = g_array_new(false, false, sizeof(double));
    for (size_t first = 0; first < frames->count;) {
        Vector round = frames_of_round(frames, &first);
        double median = frames_summary(&round, frame_ms).median;
        g_array_append_val(medians, median);
    }
    return medians;
}

bool gpu_time_is_credible(const FrameRecord *record) {
    // The GPU cannot take longer than the frame. Its time must also explain much of the CPU's wait
    // after the submit. SLACK_MS allows for the driver's own delays.
    static const double SLACK_MS = 2;
    double waited = record->frame_ms - record->submit_ms;
    return record->gpu_ms <= record->frame_ms * 1.05 && record->gpu_ms >= waited / 4 - SLACK_MS;
}

double empty_frame_ms(Window *window) {
    enum { QUEUED = 3, TIMED = 5 }; // the first few swaps only fill a queue, and never wait
    WindowShape shape = window_shape(window);
    double times[QUEUED + TIMED];
    for (int i = 0; i < QUEUED + TIMED; i++) {
        double start = clock_ms();
        target_clear(&(Target){.width = shape.width, .height = shape.height}, EMPTY_FRAME_COLOUR);
        window_swap(window);
        glFinish();
        times[i] = clock_ms() - start;
    }
    return summarise(times + QUEUED, TIMED).median;
}

bool frame_is_capped(double frame_ms, double empty_ms) {
    static const double FASTEST_DISPLAY_MS = 1000.0 / 540;
    return empty_ms >= FASTEST_DISPLAY_MS && frame_ms <= 1.1 * empty_ms;
}
