// Measures how long the GPU works on each frame of a series. Each frame has its own query, and the
// results are read after the last frame, so that reading a result never delays a frame.
#pragma once

#include "platform/gl.h"

#include <stddef.h>

typedef struct {
    GLuint *queries;
    size_t frames;
} GpuTimer;

// A timer for 0 frames measures nothing. OpenGL ES 3.0 has no timer queries, so there every timer
// measures nothing.
GpuTimer gpu_timer_create(size_t frames);
void gpu_timer_destroy(GpuTimer *timer);

void gpu_timer_begin(const GpuTimer *timer, size_t frame);
void gpu_timer_end(const GpuTimer *timer);

// Waits for the result. Returns NAN if the timer measures nothing.
double gpu_timer_ms(const GpuTimer *timer, size_t frame);
