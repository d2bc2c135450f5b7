// The window's state, and what can be done to it. loop.c runs its frames, scenes/ has its screens,
// panes/ has what opens on the right, and verbs.c names everything that a user can ask for.
#pragma once

#include "session/session.h"
#include "ui/ui_renderer.h"
#include "window/bindings.h"
#include "window/frame_history.h"
#include "window/keeping.h"
#include "window/logbook.h"
#include "window/opening.h"
#include "window/toggle.h"

typedef enum {
    SCENE_SAME, // as a successor: no change
    SCENE_MENU,
    SCENE_LOADING,
    SCENE_EXPLORE,
    SCENE_SPLIT,
    SCENE_TOUR,
    SCENE_BENCHMARK,
    SCENES
} SceneId;

typedef enum {
    PANE_NONE,
    PANE_LADDER,
    PANE_VIEWS,
    PANE_CALLS,
    PANE_INSPECT,
    PANE_SHADER,
    PANE_EDIT,
    PANE_KEYS,
    PANES
} PaneId;

typedef struct {
    Target targets[SIDES];
    LiveLog logs[SIDES];
    float divider; // across the window, from 0 to 1
    bool held;
} Split;

enum { STEPPER_LINES = 22 };

typedef struct {
    double calls; // how many of the frame's draw calls are let through
    bool playing;
    uint64_t last_shown, seen; // draw calls, in the frame in hand
    size_t count, at;          // of the lines, and how many of those have happened
    char lines[STEPPER_LINES][128];
} Stepper;

typedef struct {
    bool picked;
    Cell cell;
    size_t prop;             // SIZE_MAX for a cell
    TypeCounts *type_counts; // NULL until it is needed, and again after an edit
} Inspection;

typedef struct {
    const char *file; // that is listed
    GStrv lines;
    bool *marks;
    uint64_t stamp; // of all the files under --shaders
    double next_look_ms;
    char *error; // from the last save, until one works
} Shaders;

enum { TOUR_FEWEST_OBJECTS = 400, TOUR_MAX_OBJECTS = 60000 };

typedef struct {
    int step;
    enum { TOUR_SIZING, TOUR_MEASURING, TOUR_SHOWING } phase;
    bool sized;
    struct Trial *measured; // kept, like the step, for as long as the world is
    int staged;             // the step that the window was last set up for, or -1
} Tour;

// A benchmark of the world on show, run between frames.
typedef struct Trial {
    RenderSetup setup;
    Target target;
    Target backdrop; // the world, drawn once, to show meanwhile at next to no cost
    Bench bench;
} Trial;

struct App {
    const Options *options;
    Session session;    // has no world until the first has opened
    WorldSource source; // of that world; its name is owned
    Opening *opening;   // the next world, or NULL
    Watch watch;
    Keeping keeping;
    Toggle toggle;
    bool counts_are_stale;
    Camera camera; // of the last frame

    SceneId scene, wish; // the user's wish is the present scene's to grant
    SceneId after_loading, under_menu;
    PaneId pane;
    float pane_scroll, pane_height, pane_floor;
    DebugView debug_view;
    bool frozen;
    Camera frozen_camera;
    int tool;
    Split split;
    Stepper stepper;
    Inspection inspection;
    Shaders shaders;
    Tour tour;
    Trial *trial; // may be NULL

    Bindings bindings;
    char *bindings_complaint;
    Order orders[8]; // from buttons, until the layout is over
    size_t order_count;
    Pointer pointer;
    bool pointer_on_panel, panel_has_pointer;
    float pointer_travel; // since it was pressed

    UiRenderer *ui_renderer;
    Pacer pacer;
    LiveLog log;
    Logbook *logbook;            // while the user is logging
    double last_ms[MODES_MAX];   // by place on the ladder; 0 until it is measured
    size_t cells_changed[SIDES]; // that a side has yet to show
    FrameCost cost;              // of the frame in hand
    double empty_ms;             // how long this window takes over a frame with nothing in it
    double frame_start_ms;       // NAN when the frame in hand should not be timed
    double frame_start_cpu_ms;
    double drawing_ms;      // how long the last frame took to draw and show
    double elapsed_seconds; // since the last frame
    bool vsync, hide_overlay, wants_screenshot, closing;
    char notice[1024];
    double notice_left_ms; // it runs down only while the notice shows
    char title[256];
};

// loop.c

// Shows a line of text for a few seconds, and prints it on stderr.
void app_notice(App *app, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Lays the overlay over what has been drawn, and shows the frame.
bool app_present(App *app, GError **error);

// Leaves this frame out of the figures, and forgets those before it.
void app_skip_timing(App *app);

// Puts a side's time on the ladder.
void app_remember_time(App *app, Side side);

// Lets time pass, delivers the events, and does a frame's share of loading.
bool app_live(App *app, GError **error);

// A new name in the folder for logs and screenshots. The caller frees it.
char *app_output_path(const App *app, const char *kind, const char *extension);

const char *app_world_name(const App *app);

static inline Renderer *app_renderer(const App *app) {
    return app->toggle.renderers[app->toggle.active];
}

// drawing.c

// Brings a side up to date and draws it; or only the sky, if it has no renderer.
bool app_draw_side(App *app, Side side, const Target *target, GError **error);

// Whether what is drawn is the mode as it is, so that its time is worth remembering.
bool app_draws_plainly(const App *app);

// Reloads the shaders if one of them was saved.
void app_watch_shaders(App *app);

// loading.c

// Starts to open a world, unless that could lose edits. If it fails, the present one stays.
bool app_open(App *app, WorldSource source, GError **error);

// Takes over the world that was being opened. False only if there is nothing left to show.
bool app_adopt(App *app, GError **error);

// Puts a mode, or the next that fits, on one side and shows that side. On failure nothing changes.
bool app_pick(App *app, Side side, const Mode *mode, GError **error);

// False only if there is nothing left to show.
bool app_build_some(App *app, GError **error);

// What is being loaded or measured, for a progress bar. False if nothing is.
bool app_is_busy(const App *app, char *text, size_t room, float *progress);

void app_unload(App *app);
CameraPose app_home(const App *app);

// trial.c

bool app_start_trial(App *app, const Mode *const *modes, double seconds, GError **error);
void app_continue_trial(App *app); // it is dropped, with a notice, if it fails
void app_end_trial(App *app);
void trial_free(Trial *trial); // accepts NULL

static inline bool app_is_measuring(const App *app) {
    return app->trial && app->trial->bench.phase != BENCH_DONE;
}

// While the calls are stepped through, a frame may be only part drawn, and its time is not the
// mode's.
static inline bool app_draws_whole_frames(const App *app) {
    return app->pane != PANE_CALLS;
}

// controls.c

// Turns keys, the mouse and the buttons that were pressed into verbs, and runs them.
void controls_apply(App *app, const Input *input);

// Through the pointer, into the world.
Ray controls_ray(const App *app);

// chrome.c

// Lays out all that is over the world. With `input`, the pointer is acted on too.
Ui chrome_lay_out(App *app, Canvas *canvas, const Input *input);
