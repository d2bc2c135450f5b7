// Times one round: a series of frames that starts and ends with an idle GPU.
#pragma once

#include "base/vector.h"
#include "gfx/calls.h"
#include "gfx/pacer.h"
#include "gfx/target.h"
#include "platform/window.h"
#include "timing/stats.h"

typedef struct {
    double frame_ms, submit_ms;
    double gpu_ms; // NAN if it was not measured
    double cpu_ms; // the CPU time of the whole process
    double start_ms;
    CallCounts calls;
    int round;
} FrameRecord;

// A workload is anything that draws frames. Its `reset` runs before and after each round, is not
// timed, and may be NULL.
typedef struct {
    bool (*frame)(void *context, size_t index, FrameCost *cost, GError **error);
    void *context;
    bool (*reset)(void *context, GError **error);
} Workload;

typedef struct {
    Window *window; // its buffers are swapped after each frame; may be NULL
    Sync sync;
    bool time_gpu;
} TimingOptions;

// The frame times add up to the time of the whole round, including the last wait for the GPU. After
// Ctrl-C the records are not valid. Returns false if the driver fails or the window is closed.
bool round_run(const TimingOptions *timing, Workload workload, size_t count, FrameRecord *records,
               GError **error);

// Summarises one field of a vector of FrameRecords. Values that are NAN are left out.
#define frames_summary(frames, field) frames_summary_at(frames, offsetof(FrameRecord, field))
Summary frames_summary_at(const Vector *frames, size_t offset);

// Returns the records of the round that starts at index `first`, without copying them. Moves
// `first` to the start of the next round.
Vector frames_of_round(const Vector *frames, size_t *first);

// Returns the median frame time of each round, as doubles. The caller frees the array.
GArray *round_medians(const Vector *frames);

// Returns true if a GPU timer's reading is believable, for a frame that was drawn with SYNC_FINISH.
bool gpu_time_is_credible(const FrameRecord *record);

// An empty frame is only cleared. It is sky blue, so that a window does not flash.
static const Colour EMPTY_FRAME_COLOUR = {181, 212, 240, 255};

// Measures an empty frame in the window. With vsync, or with a compositor that always waits for the
// display, the result is the display's refresh period.
double empty_frame_ms(Window *window);

// Returns true if the display limits this frame time, which then says nothing about the drawing.
bool frame_is_capped(double frame_ms, double empty_ms);
