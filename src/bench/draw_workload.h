// The usual workload: one mode draws the world from a list of cameras.
#pragma once

#include "camera/path.h"
#include "render/renderer.h"
#include "timing/round.h"

enum { ANIMATION_START = -1 };

// An animation changes the world between frames. `play` brings the world to its state at `frame`,
// or back to ANIMATION_START, and posts an event for each change.
typedef struct {
    bool (*play)(void *context, int frame, int frames, GError **error); // may be NULL
    void *context;
} Animation;

typedef struct {
    World *world;
    Renderer *renderer;
    const Target *target;
    const Vector *cameras;
    Animation animation;
    bool one_triangle_per_call; // each draw call is cut to one triangle
} DrawWorkload;

// The DrawWorkload must live as long as the result is used.
Workload draw_workload(DrawWorkload *workload);

// Fills `cameras` with one camera for each frame, spread evenly along the path.
bool cameras_along_path(Vector *cameras, const CameraPath *path, const World *world,
                        const Target *target, int frames, GError **error);
