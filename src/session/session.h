// A session holds what every drawing command needs: a world, a GL context and a target to draw on.
#pragma once

#include "platform/headless.h"
#include "render/renderer.h"
#include "report/run.h"
#include "session/options.h"

// A session holds pointers to its own fields, so do not copy it after it is opened.
typedef struct {
    Headless *headless; // a session has either this context or a window
    Window *window;
    Driver driver;
    Target target;
    RenderSetup setup; // the session owns the events in it
    LoadedWorld *loaded;
    Recording replay; // empty without --replay
    Progress progress;
} Session;

// The session must start zeroed. Close it afterwards, even if this function fails.
bool session_open(Session *session, const Options *options, bool in_window, GError **error);
// Like session_open, but it loads no world. The window uses it to appear before the world is ready.
bool session_start(Session *session, const Options *options, bool in_window, GError **error);
void session_close(Session *session);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Session, session_close)

// Returns the camera for a single picture: the start of the camera path, or the end of a replay.
Camera session_camera(const Session *session, const Options *options);

// Plans a benchmark of the session's world, in which the measuring takes about `seconds`.
BenchPlan session_plan(const Session *session, const Options *options, double seconds);
RunInfo session_run_info(const BenchPlan *plan, const WorldSource *source, const Options *options);

// Opens a world, and prints the progress and the loader's notes on stderr. Returns NULL on failure.
LoadedWorld *session_load_world(const WorldSource *source, GError **error);
