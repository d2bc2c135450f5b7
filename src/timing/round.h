// Times a run of frames, from an idle GPU to an idle GPU.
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
    double cpu_ms; // of the whole process
    double start_ms;
    CallCounts calls;
    int round;
} FrameRecord;

// Anything that draws frames.
typedef struct {
    bool (*frame)(void *context, size_t index, FrameCost *cost, GError **error);
    void *context;
    bool (*reset)(void *context, GError **error); // before and after a round, untimed; may be NULL
} Workload;

typedef struct {
    Window *window; // swapped after each frame; may be NULL
    Sync sync;
    bool time_gpu;
} TimingOptions;

// The frame times add up to the whole time taken, the last wait for the GPU included. Ctrl-C cuts
// it short, and the records are then not to be used. False if the driver failed, or the window was
// closed.
bool round_run(const TimingOptions *timing, Workload workload, size_t count, FrameRecord *records,
               GError **error);

// Of one of the times, in those FrameRecords that have it.
#define frames_summary(frames, field) frames_summary_at(frames, offsetof(FrameRecord, field))
Summary frames_summary_at(const Vector *frames, size_t offset);

// A window on the FrameRecords of the round that starts at `first`, which is moved to the next.
Vector frames_of_round(const Vector *frames, size_t *first);

// The median frame of each round, as doubles. The caller frees the array.
GArray *round_medians(const Vector *frames);

// Whether a GPU timer's reading can be true, for a frame that was drawn with SYNC_FINISH.
bool gpu_time_is_credible(const FrameRecord *record);

// Draws a frame that has nothing in it: the target is only cleared.
void empty_frame_draw(const Target *target);

// How long the window takes over a frame with nothing in it. Under vsync, or a compositor that
// ignores the request to turn that off, it is the display's period.
double empty_frame_ms(Window *window);

// Whether a frame this long is held up by the window, and so says nothing about what it drew.
bool frame_is_capped(double frame_ms, double empty_ms);
