// Counts GL calls while they are made. The modes call plain GL and do not know about the counting:
// glad's function pointers are replaced with functions that count a call and then pass it on.
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t draw_calls, triangles;
    uint64_t instances;    // each indirect draw counts as one, and so does each quad of `culled`
    uint64_t upload_bytes; // written into buffers and data textures; uniforms are not counted
} CallCounts;

typedef struct {
    CallCounts calls;
    double submit_ms; // from the frame's first GL call until its last GL call returns
} FrameCost;

// Starts the counting. Call this after GL is loaded.
void calls_watch(void);

// Adds what the arguments of a call do not show. For example, the vertex counts of an indirect draw
// are in a buffer on the GPU.
void calls_add(CallCounts more);

// Returns the counts since the last reset, and starts again from zero.
CallCounts calls_reset(void);

typedef enum { DRAW_ALL, DRAW_ONE_TRIANGLE, DRAW_NOTHING } DrawAmount;

// A filter decides how much of each draw call reaches the driver. The whole call is still counted.
typedef DrawAmount (*DrawFilter)(void *context);

// Sets the filter. NULL lets every call through.
void calls_filter(DrawFilter next, void *context);
