// Finds the work that limits a mode's speed. It first takes away nearly all the pixels, and then
// nearly all the vertices too. The time that remains is the cost of the draw calls.
#pragma once

#include "bench/draw_workload.h"

typedef enum { BOUND_BY_CALLS, BOUND_BY_VERTICES, BOUND_BY_PIXELS, BOUNDS } Bound;

extern const char *const bound_names[BOUNDS];

typedef struct {
    bool found;
    double frame_ms[BOUNDS]; // the frame time with only this kind of work and the earlier kinds
    Bound bound;
    uint64_t draw_calls;
} Bottleneck;

// Waits for each frame to finish, so that the three kinds of work add up and do not overlap.
bool bottleneck_find(DrawWorkload workload, int frames, int rounds, Bottleneck *bottleneck,
                     GError **error);

// Returns an explanation, which the caller frees.
char *bottleneck_explain(const char *mode, const Bottleneck *bottleneck);
