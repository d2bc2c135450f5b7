#include "window/call_capture.h"

#include "gfx/trace.h"

#include <string.h>

G_GNUC_PRINTF(4, 0)
static void on_call(void *context, const char *name, bool draws, const char *format,
                    va_list arguments) {
    CallCapture *capture = context;
    // If no draw call may reach the driver, the calls before the first draw call count as done.
    bool done = capture->seen < capture->shown || (capture->seen == 0 && !draws);
    bool nearby = capture->seen + CAPTURE_LINES >= capture->shown &&
                  capture->count - capture->done < CAPTURE_LINES_AHEAD;
    capture->seen += draws;
    if (!nearby)
        return;
    if (done && capture->count == CAPTURE_LINES - CAPTURE_LINES_AHEAD)
        memmove(capture->lines[0], capture->lines[1], --capture->count * sizeof capture->lines[0]);
    trace_format(name, format, arguments, capture->lines[capture->count++],
                 sizeof capture->lines[0]);
    capture->done = done ? capture->count : capture->done;
}

void call_capture_start(CallCapture *capture, uint64_t shown) {
    *capture = (CallCapture){.shown = shown};
    trace_start(on_call, capture);
}
