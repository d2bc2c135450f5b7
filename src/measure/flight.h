// The usual workload: one mode draws a list of views, of a world that may change as it goes.
#pragma once

#include "measure/round.h"
#include "sim/path.h"

enum { SCRIPT_START = -1 };

// Brings the world to how it is at one of `frames` frames, or back to SCRIPT_START, and posts what
// changed to the stage's events.
typedef struct {
    bool (*play)(void *context, int frame, int frames, GError **error); // NULL: nothing changes
    void *context;
} Script;

typedef struct {
    Renderer *renderer;
    const Target *target;
    const Vector *views;
    Script script;
    bool starved; // each draw call is cut to one triangle
} Flight;

// The flight must outlive it.
Workload flight_workload(Flight *flight);

// Replaces `views` with this many along the path, moved by frame number.
bool flight_plan(Vector *views, const CameraPath *path, const World *world, const Target *target,
                 int frames, GError **error);
