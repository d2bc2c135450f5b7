// What each command that draws starts with: a world, a GL context and somewhere to draw.
#pragma once

#include "platform/headless.h"
#include "render/renderer.h"
#include "report/run.h"
#include "session/options.h"

// It points into itself, so it stays where it was opened.
typedef struct {
    Headless *headless; // one of these two
    Window *window;
    Driver driver;
    Target target;
    RenderSetup setup; // the session owns its world, its events and its order
    Recording *replay; // may be NULL
    Sim *sim;          // in the window, and for a replay
    Progress progress;
} Session;

// It starts zeroed. Close it afterwards even if this fails.
bool session_open(Session *session, const Options *options, bool in_window, GError **error);
// The same with no world yet, for the window, which opens first.
bool session_start(Session *session, const Options *options, bool in_window, GError **error);
void session_close(Session *session);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Session, session_close)

void session_drop_world(Session *session);

// For a single picture: the start of the camera's path, or where a replay's camera ended.
Camera session_camera(const Session *session, const Options *options);

// A benchmark of the session's world, whose race should take about this long.
BenchPlan session_plan(const Session *session, const Options *options, double seconds);
RunInfo session_run_info(const BenchPlan *plan, const WorldSource *source, const Options *options);

// Opens a world, with its progress and its notes on stderr. NULL on failure.
World *session_load_world(const WorldSource *source, GError **error);
