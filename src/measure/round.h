// Times a run of frames in one mode, from an idle GPU to an idle GPU.
#pragma once

#include "draw/renderer.h"
#include "gfx/pacer.h"
#include "platform/window.h"

typedef struct {
    double frame_ms, submit_ms;
    double gpu_ms; // NAN if it was not measured
    CallCounts calls;
} FrameRecord;

typedef struct {
    const Target *target;
    Window *window; // swapped after each frame; may be NULL
    Sync sync;
    bool time_gpu;
} Rig;

// Draws a frame for each view. The frame times add up to the whole time taken, the last wait for
// the GPU included. False if the driver failed, or the window was closed.
bool round_run(const Rig *rig, Renderer *renderer, const View *views, size_t count,
               FrameRecord *records, GError **error);

// Whether a GPU timer's reading can be true, for a frame that was drawn with SYNC_FINISH.
bool gpu_time_is_credible(const FrameRecord *record);

// How long the window takes over a frame with nothing in it. Under vsync, or a compositor that
// ignores the request to turn that off, it is the display's period.
double empty_frame_ms(Window *window);

// Whether a frame this long is held up by the window, and so says nothing about what it drew.
bool frame_is_capped(double frame_ms, double empty_ms);
