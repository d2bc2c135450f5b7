// Finds what a mode's frame is waiting for, by taking work away: first nearly all the pixels, then
// nearly all the vertices too. What is left is the calls.
#pragma once

#include "bench/draw_workload.h"

typedef enum { BOUND_BY_CALLS, BOUND_BY_VERTICES, BOUND_BY_PIXELS, BOUNDS } Bound;

extern const char *const bound_names[BOUNDS];

typedef struct {
    bool found;
    double frame_ms[BOUNDS]; // with that work, and all that comes before it, left in
    Bound bound;
    uint64_t draw_calls;
} Bottleneck;

// Each frame is waited for, so that the shares add up rather than overlap.
bool bottleneck_find(DrawWorkload drawing, int frames, int rounds, Bottleneck *bottleneck,
                     GError **error);

// One sentence, which the caller frees.
char *bottleneck_explain(const char *mode, const Bottleneck *bottleneck);
