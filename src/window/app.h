// An App joins the window's parts. frame.c runs a frame: input becomes commands, execute.c
// carries them out, the world is updated, and the viewport and the screen draw it. Scenes, panes
// and the other parts never include this header.
#pragma once

#include "ui/ui_renderer.h"
#include "window/frame_log.h"
#include "window/loader.h"
#include "window/measurement.h"
#include "window/offers.h"
#include "window/screen.h"

typedef struct {
    char text[1024];
    double seconds_left;
} Notice;

// The comment above a group of fields names the file that changes them.
typedef struct {
    const Options *options;
    Bindings bindings;
    Viewport view;
    Screen screen;

    // app.c
    Notice notice;

    // app_worlds.c
    Document *document; // NULL until the first world has loaded
    Loader loader;
    struct {
        bool is_reload; // a changed file started the load, and not the user
        GString *notes; // sentences to show when the load has finished
    } load;
    Offers offers;
    double quit_warned_until_ms; // until this time, the user knows that quitting loses edits

    // execute.c starts these. Other files end them when they finish or when the world is closed.
    struct { // navigation
        SceneId scene, scene_under_menu;
        PaneId pane;
        bool scene_entered, overlay_hidden;
    } nav;
    Measurement *measurements[MEASUREMENTS]; // each may be NULL
    FrameLog *log;                           // NULL unless the user is logging
    bool wants_screenshot, closing;

    // frame.c
    struct {
        double (*now_ms)(void);
        double updated_ms;      // when the last update ran
        double elapsed_seconds; // the time between the last two updates
    } clock;
    struct {
        double next_ms; // when to look for changed files again
        uint64_t shader_stamp;
    } watch;
    char title[256];
    Window *window; // desktop.c sets this; it is NULL in a test
    Target target;  // the window's framebuffer
    UiRenderer *ui_renderer;
    Pacer pacer;
} App;

// frame.c

// Starts to load the world. `setup` gives the driver and the settings. The GL context must be
// current. Returns NULL on failure.
App *app_create(const Options *options, RenderSetup setup, double (*clock)(void), GError **error);

// Does the next step of a frame and never waits: if the GPU is still busy, it returns at once.
// `shown` is set if the target now holds a new frame. A minimised window has a target of size 0.
// `scale` is the display's pixels per point. Returns false if the window cannot go on.
bool app_frame(App *app, InputQueue *input, Target target, float scale, bool *shown,
               GError **error);

// Does all the work that has to wait: for the GPU, for a measurement or for the loader. A desktop
// program calls this between two calls of app_frame.
void app_wait(App *app);

// Writes the log and the recording, if they are open. Returns false if the recording fails.
bool app_destroy(App *app, GError **error);

// execute.c

// Carries out the commands in order, and empties the list. A refusal becomes a notice.
void app_execute(App *app, Commands *commands);

// Runs the current scene and the open pane for one frame. `commands` is an empty list to work with.
void app_update_scene(App *app, Commands *commands);

// app_worlds.c

// Starts to load a world, and shows `notes` when it is ready. Until then, the open world stays. It
// also stays if the load fails.
void app_open(App *app, WorldSource source, const char *notes);

// Shows the loader's world if it is ready. Returns false only if there is no world to show at all.
bool app_finish_loading(App *app, GError **error);

// Reloads the world if one of its files has been saved, unless that would lose work.
void app_watch_world(App *app);

bool app_save_world(App *app, GError **error);
bool app_answer_offer(App *app, OfferAnswer answer, GError **error);

// Refuses to quit if some edits cannot be autosaved. If the user soon tries again, it agrees.
bool app_may_quit(App *app, GError **error);

// Ends the open world's log, measurements and recording. Returns false if the recording fails.
bool app_leave_world(App *app, GString *notes, GError **error);

// app_outputs.c

bool app_save_screenshot(App *app, GError **error);
bool app_save_report(App *app, GError **error);

// Writes the log and closes it. A log that cannot be written stays open.
bool app_write_log(App *app, GError **error);

// app.c

// Shows a message for a few seconds, and prints it on stderr. An empty message clears the notice.
void app_notice(App *app, const char *format, ...) G_GNUC_PRINTF(2, 3);
void app_age_notice(App *app, double seconds);

Snapshot app_snapshot(const App *app);

// Returns a pointer to the entry of `measurements` that is running, or NULL if none is running.
Measurement **app_running_measurement(const App *app);
