// Draws the world with the toggle's modes, and times those frames. The viewport never changes the
// world, and never waits for the GPU. Its work is divided into passes, and the caller lets the GPU
// catch up between them. An ordinary frame is one pass. A side-by-side frame is three: each side
// alone, so that it can be timed alone, and then the pass that shows both.
#pragma once

#include "timing/round.h"
#include "window/call_capture.h"
#include "window/frame_history.h"
#include "window/toggle.h"

// These values decide the picture. The two sides' times can be compared only if their keys match.
typedef struct {
    CameraPose pose;
    int width, height, max_calls;
    DebugView debug_view;
    bool frozen;
    size_t cell_edits;
} ViewKey;

typedef struct {
    bool shows;    // the screen now holds a picture of the world
    bool finishes; // the GPU must be idle before the next pass
    bool timed;
    Side side;
    FrameRecord record;
} Pass;

typedef struct {
    Toggle toggle;

    // These fields say what to draw.
    Camera camera, frozen_camera;
    DebugView debug_view;
    bool frozen, split, vsync;
    float divider;     // where the two sides meet, from 0 to 1
    bool stepping;     // only the first `max_calls` draw calls of a frame reach the driver
    int max_calls;     // `calls` records the GL calls around this draw call
    size_t cell_edits; // how many changes to cells the world has had

    // These fields are the results of drawing.
    FrameHistory history, split_histories[SIDES];
    double mode_ms[MODES_MAX]; // the last frame time of each mode in all_modes, or 0
    double empty_ms;           // how long this window takes for a frame with nothing in it
    CallCapture calls;
    char *shader_error; // the last compile error, or NULL after a compile that worked

    // These fields hold the work that is in progress.
    Target targets[SIDES]; // the passes that are not shown draw into these
    ViewKey last_drawn[SIDES];
    Pass pass;
    int sides_drawn; // how many sides of a side-by-side frame have been drawn
    bool disturbed;  // this frame is not timed
    double draw_start_ms, drawing_ms;
    struct {
        int frames;
        double start_ms, submit_ms;
    } warm_up;
} Viewport;

// Returns the renderer of the active side, which is NULL only if there is no world.
static inline Renderer *viewport_renderer(const Viewport *view) {
    return view->toggle.renderers[view->toggle.active];
}

// Returns true if no setting that changes the frame times is on.
static inline bool viewport_is_plain(const Viewport *view) {
    return view->debug_view == DEBUG_VIEW_NONE && !view->frozen && !view->stepping && !view->vsync;
}

// Leaves this frame out of the figures, and forgets the frames before it.
void viewport_skip_timing(Viewport *view);

// Loads a little more of a mode, for about one frame's time. A mode that fails is unloaded.
bool viewport_build(Viewport *view, GError **error);

// Ends the timing of the last pass, and starts the timing of the next pass. Returns the last pass.
Pass viewport_next_pass(Viewport *view, double now_ms);

// Draws the next pass, and describes it in `view->pass`. While the window is `paused` for other
// work, a new mode is not timed. With `still`, the last picture is shown again at almost no cost.
bool viewport_draw(Viewport *view, const Target *screen, bool paused, bool still, double now_ms,
                   GError **error);

// Keeps the message for the overlay, and prints it. `error` may be NULL.
void viewport_set_shader_error(Viewport *view, const GError *error);

// Forgets everything about the world that was drawn. The toggle is not changed.
void viewport_reset(Viewport *view, size_t cell_edits);
