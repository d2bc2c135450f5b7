// The Calls pane lets only the first draw calls of a frame reach the driver. A capture records the
// GL calls just before and after that point, as lines of text.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { CAPTURE_LINES = 22, CAPTURE_LINES_AHEAD = 5 };

typedef struct {
    uint64_t shown, seen; // how many draw calls may reach the driver, and how many were made
    size_t count, done;   // how many lines there are, and how many of them reached the driver
    char lines[CAPTURE_LINES][128];
} CallCapture;

// The capture lasts until trace_stop is called.
void call_capture_start(CallCapture *capture, uint64_t shown);
