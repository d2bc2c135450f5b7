// A recording lists what happened in a world, tick by tick. It stores results, not key presses, so
// it plays back the same even after the tools, the physics or the generators have changed.
#pragma once

#include "camera/pose.h"
#include "world/change.h"

enum { TICKS_PER_SECOND = 60 };

// The camera keeps this pose from this tick until the next keyframe.
typedef struct {
    uint32_t tick;
    CameraPose camera;
} Keyframe;

typedef struct {
    Vector changes, keyframes; // both are sorted by tick
    uint32_t ticks;            // the number of the last tick
} Recording;

Recording recording_new(void);
void recording_clear(Recording *recording);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Recording, recording_clear)

// Undoes all the changes, which takes the world from the end of the recording back to its start.
bool recording_rewind(const Recording *recording, World *world, GError **error);

// Returns `fallback` if there are no keyframes.
CameraPose recording_pose(const Recording *recording, uint32_t tick, CameraPose fallback);
