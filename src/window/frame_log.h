// A log of the frames that the user sees. It is written in the same files as a benchmark's results.
#pragma once

#include "bench/bench.h"

typedef struct {
    BenchResult result;
    const ModeResult *last_row;
    size_t edits_before; // the number of changes that the world had when the log started
    bool full;
    bool altered; // vsync, a debug view or a frozen camera changed some of the frames
} FrameLog;

FrameLog *frame_log_new(size_t edits);
void frame_log_free(FrameLog *log); // accepts NULL

// A new round starts whenever the mode changes. Returns false once, when the log becomes full.
bool frame_log_add(FrameLog *log, const Renderer *renderer, FrameRecord frame, bool altered);

// Returns the frames so far, with warnings about how to read them.
const BenchResult *frame_log_result(FrameLog *log, size_t edits, const Driver *driver);
