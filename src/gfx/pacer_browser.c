// Implements pacer.h for WebGL, in which a program cannot block on a fence. Every frame ends when
// the GPU has drawn that frame, as with SYNC_FINISH.
#include "gfx/pacer.h"

#include "base/clock.h"
#include "base/page.h"

#include <glib.h>

const char *const sync_names[2] = {[SYNC_PIPELINED] = "pipelined", [SYNC_FINISH] = "finish"};

void pacer_submit(G_GNUC_UNUSED Pacer *pacer, G_GNUC_UNUSED bool finish) {
    glFlush();
}

bool pacer_poll(G_GNUC_UNUSED Pacer *pacer) {
    return true;
}

// glFinish is exact, but it stops the page. Polling a fence keeps the page alive, but it notices
// the end a few milliseconds late. So the fence is used when frames are slow.
void pacer_wait(Pacer *pacer) {
    static const double SLOW_MS = 100;
    double start = clock_ms();
    if (pacer->last_wait_ms > SLOW_MS)
        page_wait_for_fence();
    else
        glFinish();
    pacer->last_wait_ms = clock_ms() - start;
}

void pacer_end_frame(Pacer *pacer) {
    pacer_wait(pacer);
}

void pacer_drain(G_GNUC_UNUSED Pacer *pacer) {
    glFinish();
}
