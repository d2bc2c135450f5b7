#include "measure/round.h"

#include "base/clock.h"
#include "measure/stats.h"

static bool present(const Rig *rig) {
    if (!rig->window)
        return true;
    window_swap(rig->window);
    return !window_poll(rig->window, false).closing;
}

bool round_run(const Rig *rig, Renderer *renderer, const View *views, size_t count,
               FrameRecord *records, GError **error) {
    // Each frame has its own query, read after the round, so that reading one never waits.
    g_autofree GLuint *queries = g_new0(GLuint, count);
    if (rig->time_gpu)
        glGenQueries((GLsizei)count, queries);
    Pacer pacer = {.sync = rig->sync};
    pacer_drain(&pacer);
    bool open = true;
    size_t done = 0;
    double start = clock_ms();
    for (; open && done < count; done++) {
        if (rig->time_gpu)
            glBeginQuery(GL_TIME_ELAPSED, queries[done]);
        FrameCost cost = renderer_draw(renderer, rig->target, &views[done]);
        if (rig->time_gpu)
            glEndQuery(GL_TIME_ELAPSED);
        open = present(rig);
        pacer_end_frame(&pacer);
        double end = clock_ms();
        records[done] = (FrameRecord){end - start, cost.submit_ms, NAN, cost.calls};
        start = end;
    }
    // Each frame waited for the one before it, except the first. So the wait for the last goes
    // to the first: every frame then holds one submit and one wait, and none stands out.
    pacer_drain(&pacer);
    records[0].frame_ms += clock_ms() - start;

    for (size_t i = 0; rig->time_gpu && i < done; i++) {
        GLuint64 nanoseconds = 0;
        glGetQueryObjectui64v(queries[i], GL_QUERY_RESULT, &nanoseconds);
        records[i].gpu_ms = nanoseconds > 0 ? (double)nanoseconds / 1e6 : NAN;
    }
    glDeleteQueries((GLsizei)count, queries);
    return driver_check(error) &&
           (open || fail(error, MACHINE_CANNOT, "the window was closed before the end"));
}

bool gpu_time_is_credible(const FrameRecord *record) {
    // The GPU cannot take longer than the frame. And it accounts for much of the wait after the
    // submit, less the time that a driver needs to start it and to hear back.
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
        renderer_clear(&(Target){.width = shape.width, .height = shape.height}, DAYLIGHT);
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
