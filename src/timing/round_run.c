// The part of round.h that draws and times the frames.
#include "timing/round.h"

#include "base/clock.h"
#include "base/interrupt.h"
#include "gfx/driver.h"
#include "gfx/gpu_timer.h"

#include <math.h>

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
