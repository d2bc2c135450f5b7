#include "gfx/pacer.h"

#include <stddef.h>

enum { SECOND_NS = 1000000000 };

const char *const sync_names[2] = {[SYNC_PIPELINED] = "pipelined", [SYNC_FINISH] = "finish"};

static void wait_for(GLsync fence) {
    while (fence && glClientWaitSync(fence, 0, SECOND_NS) == GL_TIMEOUT_EXPIRED)
        continue;
    glDeleteSync(fence); // GL ignores NULL
}

void pacer_end_frame(Pacer *pacer) {
    if (pacer->sync == SYNC_FINISH) {
        pacer_drain(pacer);
        return;
    }
    GLsync before = pacer->in_flight;
    pacer->in_flight = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glFlush();
    wait_for(before);
}

// glFinish ought to be enough, but zink's can return at once if nothing has come since a flush.
void pacer_drain(Pacer *pacer) {
    wait_for(pacer->in_flight);
    pacer->in_flight = NULL;
    glFinish();
}
