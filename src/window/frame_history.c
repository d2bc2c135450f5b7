#include "window/frame_history.h"

#include "timing/stats.h"

#include <string.h>

// Figures that change any faster cannot be read.
static const double REFRESH_MS = 250, SPAN_MS = 1000;

void live_add(LiveLog *log, GraphBar frame, SideFigures *side) {
    memmove(log->frames, log->frames + 1, sizeof log->frames - sizeof frame);
    log->frames[GRAPH_BARS - 1] = frame;
    log->streak = MIN(log->streak + 1, GRAPH_BARS);
    log->unsummed_ms += frame.frame_ms;
    if (log->unsummed_ms < REFRESH_MS)
        return;
    log->unsummed_ms = 0;
    double frame_ms[GRAPH_BARS], submit_ms[GRAPH_BARS], span = 0;
    size_t count = 0;
    for (; count < log->streak && span < SPAN_MS; count++) {
        frame_ms[count] = log->frames[GRAPH_BARS - 1 - count].frame_ms;
        submit_ms[count] = log->frames[GRAPH_BARS - 1 - count].submit_ms;
        span += frame_ms[count];
    }
    side->frame_ms = summarise(frame_ms, count).median;
    side->submit_ms = summarise(submit_ms, count).median;
}

void live_restart(LiveLog *log) {
    log->streak = 0;
    log->unsummed_ms = 0;
}
