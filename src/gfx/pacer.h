// Keeps the CPU from running ahead of the GPU. Without any wait, a clock would measure only how
// long it takes to queue a frame. With a glFinish in every frame, the CPU and the GPU could never
// work at the same time. The pacer uses fences, which are markers that the GPU reports passing.
#pragma once

#include "platform/gl.h"

#include <stdbool.h>

typedef enum {
    SYNC_PIPELINED, // a frame ends when the GPU has drawn the frame before it
    SYNC_FINISH,    // a frame ends when the GPU has drawn that frame itself
} Sync;

extern const char *const sync_names[2];

typedef struct {
    Sync sync;
    GLsync awaited;      // the next frame may start when the GPU has passed this fence
    GLsync in_flight;    // a later fence, or NULL
    double last_wait_ms; // only the browser's pacer uses this
} Pacer;

// These two never wait. pacer_submit follows a frame's last GL call, and the next frame may start
// when pacer_poll returns true. With `finish`, this one frame ends as it would under SYNC_FINISH.
void pacer_submit(Pacer *pacer, bool finish);
bool pacer_poll(Pacer *pacer);

// Waits until pacer_poll would return true.
void pacer_wait(Pacer *pacer);

// Submits a frame and waits for its end.
void pacer_end_frame(Pacer *pacer);

// Waits until the GPU has drawn everything.
void pacer_drain(Pacer *pacer);
