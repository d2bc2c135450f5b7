// Records the GL calls of a frame as lines of text, around the last draw call that is let through.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { CAPTURE_LINES = 22, CAPTURE_LINES_AHEAD = 5 };

typedef struct {
    uint64_t shown, seen; // draw calls: how many are let through, and how many have been made
    size_t count, done;   // lines: how many there are, and how many of those reached the driver
    char lines[CAPTURE_LINES][128];
} CallCapture;

// The capture lasts until trace_stop is called.
void call_capture_start(CallCapture *capture, uint64_t shown);
