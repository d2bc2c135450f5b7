#include "gfx/pacer.h"

#include <stddef.h>

enum { SECOND_NS = 1000000000 };

const char *const sync_names[2] = {[SYNC_PIPELINED] = "pipelined", [SYNC_FINISH] = "finish"};

static bool has_passed(GLsync *fence, GLuint64 timeout_ns) {
    if (*fence && glClientWaitSync(*fence, 0, timeout_ns) == GL_TIMEOUT_EXPIRED)
        return false;
    glDeleteSync(*fence); // GL ignores NULL
    *fence = NULL;
    return true;
}

static void await_newest(Pacer *pacer) {
    glDeleteSync(pacer->awaited);
    pacer->awaited = pacer->in_flight;
    pacer->in_flight = NULL;
}

void pacer_submit(Pacer *pacer, bool finish) {
    await_newest(pacer);
    pacer->in_flight = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glFlush();
    if (finish || pacer->sync == SYNC_FINISH)
        await_newest(pacer);
}

bool pacer_poll(Pacer *pacer) {
    return has_passed(&pacer->awaited, 0);
}

// glFinish alone should be enough, but zink's can return at once when it directly follows a flush.
void pacer_wait(Pacer *pacer) {
    while (!has_passed(&pacer->awaited, SECOND_NS))
        continue;
    if (!pacer->in_flight)
        glFinish();
}

void pacer_end_frame(Pacer *pacer) {
    if (pacer->sync == SYNC_PIPELINED)
        pacer_submit(pacer, false);
    pacer_wait(pacer);
}

void pacer_drain(Pacer *pacer) {
    if (pacer->in_flight)
        await_newest(pacer);
    pacer_wait(pacer);
}
