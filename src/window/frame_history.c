#include "window/frame_history.h"

#include "timing/stats.h"

#include <string.h>

// A user cannot read figures that change more often than every REFRESH_MS.
static const double REFRESH_MS = 250, SPAN_MS = 1000;

static double typical(double *times, size_t count) {
#ifdef __EMSCRIPTEN__
    // A browser's clock is coarse. A median would be a whole number of its ticks, and often 0.
    return summarise(times, count).mean;
#else
    return summarise(times, count).median;
#endif
}

bool frame_history_add(FrameHistory *history, GraphBar frame, SideFigures *figures) {
    memmove(history->frames, history->frames + 1, sizeof history->frames - sizeof frame);
    history->frames[GRAPH_BARS - 1] = frame;
    history->comparable = MIN(history->comparable + 1, GRAPH_BARS);
    history->since_refresh_ms += frame.frame_ms;
    if (history->since_refresh_ms < REFRESH_MS)
        return false;
    history->since_refresh_ms = 0;
    double frame_ms[GRAPH_BARS], submit_ms[GRAPH_BARS], span = 0;
    size_t count = 0;
    for (; count < history->comparable && span < SPAN_MS; count++) {
        frame_ms[count] = history->frames[GRAPH_BARS - 1 - count].frame_ms;
        submit_ms[count] = history->frames[GRAPH_BARS - 1 - count].submit_ms;
        span += frame_ms[count];
    }
    figures->frame_ms = typical(frame_ms, count);
    figures->submit_ms = typical(submit_ms, count);
    return true;
}

void frame_history_restart(FrameHistory *history) {
    history->comparable = 0;
    history->since_refresh_ms = 0;
}
