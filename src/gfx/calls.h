// Counts GL calls as they are made. Modes call plain GL and know nothing of this: the loader's
// function pointers are swapped for ones that count and then pass the call on.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t draw_calls, triangles;
    uint64_t instances;    // an indirect draw counts as one, as does a quad drawn through indices
    uint64_t upload_bytes; // sent into buffers; uniforms are not counted
} CallCounts;

typedef struct {
    CallCounts calls;
    double submit_ms; // from the frame's first GL call until its last GL call returns
} FrameCost;

// Call after GL is loaded.
void calls_watch(void);

// An indirect call's vertex counts are on the GPU, so its caller has to say.
void calls_add_triangles(uint64_t triangles);

typedef enum { DRAW_ALL, DRAW_ONE_TRIANGLE, DRAW_NOTHING } DrawAmount;

// Asked before each draw call, after it is counted, how much of it should reach the driver.
typedef DrawAmount (*DrawFilter)(void *context);

// NULL lets everything through.
void calls_filter(DrawFilter next, void *context);

// The counts since the last time.
CallCounts calls_reset(void);
