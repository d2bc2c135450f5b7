// A snapshot is all that scenes, panes and controls know about the window. They only read it, and
// ask for changes by adding commands to a list. So a test can run each of them alone, on a snapshot
// that it has filled in by hand. A snapshot is valid until the next command is carried out.
#pragma once

#include "bench/bench.h"
#include "session/options.h"
#include "window/bindings.h"
#include "window/viewport.h"

typedef struct {
    const Options *options;
    const Bindings *bindings;
    const Viewport *view;
    const Driver *driver;
    SceneId scene;
    PaneId pane;
    bool overlay_hidden, logging;
    float width, height; // of the window, in points
    double elapsed_seconds;

    const World *world; // NULL until the first world has loaded, and so is this whole group
    const Mode *mode;   // the active side's mode
    const char *world_name;
    WorldSource source; // the world that is being loaded, or else the open world
    SimStatus sim;
    bool has_work, recording; // document_has_work explains `has_work`
    uint64_t shader_stamp;    // changes when a file in the --shaders folder is saved

    const BenchResult *results[MEASUREMENTS]; // NULL until that measurement has finished
    bool measuring;
    char busy[48]; // what is being loaded or measured, or ""
    float progress;
    const char *notice; // NULL if there is none
    char offer[128];    // the name of unsaved edits that can be restored, or ""
} Snapshot;

// Returns the pose in which the camera starts.
static inline CameraPose snapshot_home(const Snapshot *now) {
    return path_pose(&now->options->path, now->world, now->width / now->height, 0);
}

// Returns the ray into the world through a position in the window, which is given in points.
static inline Ray snapshot_ray(const Snapshot *now, vec2s at) {
    return pose_ray(now->view->camera.pose, now->view->camera.aspect,
                    (vec2s){{2 * at.x / now->width - 1, 1 - 2 * at.y / now->height}});
}
