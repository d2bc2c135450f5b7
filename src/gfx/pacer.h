// Keeps the CPU from running ahead of the GPU. With no wait at all, a clock would time only the
// queueing of frames; with a glFinish in each, the two could never work at once.
#pragma once

#include "platform/gl.h"

typedef enum {
    SYNC_PIPELINED, // a frame ends when the one before it is drawn: two are in flight
    SYNC_FINISH,    // a frame ends when it is drawn
} Sync;

extern const char *const sync_names[2];

typedef struct {
    Sync sync;
    GLsync in_flight;
} Pacer;

void pacer_end_frame(Pacer *pacer);

// Waits until everything is drawn.
void pacer_drain(Pacer *pacer);
