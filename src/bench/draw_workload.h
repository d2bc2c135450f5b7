// The usual workload: one mode draws a list of views, of a world that may change as it goes.
#pragma once

#include "camera/path.h"
#include "render/renderer.h"
#include "timing/round.h"

enum { SCRIPT_START = -1 };

// Brings the world to how it is at one of `frames` frames, or back to SCRIPT_START, and posts what
// changed to the stage's events.
typedef struct {
    bool (*play)(void *context, int frame, int frames, GError **error); // NULL: nothing changes
    void *context;
} Script;

typedef struct {
    World *world;
    Renderer *renderer;
    const Target *target;
    const Vector *cameras;
    Script script;
    bool one_triangle_per_call; // each draw call is cut to one triangle
} DrawWorkload;

// The flight must outlive it.
Workload draw_workload(DrawWorkload *drawing);

// Replaces `views` with this many along the path, moved by frame number.
bool cameras_along_path(Vector *cameras, const CameraPath *path, const World *world,
                        const Target *target, int frames, GError **error);
