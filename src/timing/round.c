#include "timing/round.h"

#include "base/clock.h"
#include "base/interrupt.h"
#include "gfx/driver.h"
#include "gfx/gpu_timer.h"

static bool present(const TimingOptions *timing, GError **error) {
    if (!timing->window)
        return true;
    window_swap(timing->window);
    return !window_poll(timing->window, false)->closing ||
           fail(error, MACHINE_LIMIT, "the window was closed before the measurement ended");
}

bool round_run(const TimingOptions *timing, Workload workload, size_t count, FrameRecord *records,
               GError **error) {
    if (workload.reset && !workload.reset(workload.context, error))
        return false;
    GpuTimer timer = gpu_timer_create(timing->time_gpu ? count : 0);
    Pacer pacer = {.sync = timing->sync};
    pacer_drain(&pacer);
    bool ok = true;
    size_t done = 0;
    double cpu_start = clock_cpu_ms(), start = clock_ms();
    for (; ok && done < count && (done == 0 || !interrupt_requested()); done++) {
        FrameCost cost = {0};
        gpu_timer_begin(&timer, done);
        ok = workload.frame(workload.context, done, &cost, error);
        gpu_timer_end(&timer);
        ok = ok && present(timing, error);
        pacer_end_frame(&pacer);
        double cpu_end = clock_cpu_ms(), end = clock_ms();
        records[done] = (FrameRecord){end - start, cost.submit_ms, NAN, cpu_end - cpu_start,
                                      start,       cost.calls,     0};
        start = end;
        cpu_start = cpu_end;
    }
    // Each frame waited for the frame before it, but the first frame had nothing to wait for. So
    // the wait for the last frame is added to the first. Every record then holds one submit and one
    // wait.
    pacer_drain(&pacer);
    records[0].frame_ms += clock_ms() - start;
    records[0].cpu_ms += clock_cpu_ms() - cpu_start;

    // Some drivers report a time that is longer than the whole round. Such a time is left out.
    double round_ms = clock_ms() - records[0].start_ms;
    for (size_t i = 0; i < done; i++) {
        double ms = gpu_timer_ms(&timer, i);
        records[i].gpu_ms = ms > 0 && ms <= round_ms ? ms : NAN;
    }
    gpu_timer_destroy(&timer);
    return ok && (!workload.reset || workload.reset(workload.context, error)) &&
           driver_check(error);
}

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
