// What happened in a world, tick by tick. It holds outcomes and not inputs, so it plays back the
// same whatever has since become of the tools, the physics or the generators.
#pragma once

#include "camera/pose.h"
#include "world/change.h"

enum { TICKS_PER_SECOND = 60 };

// The camera from this tick until the next keyframe's.
typedef struct {
    uint32_t tick;
    CameraPose camera;
} Keyframe;

typedef struct {
    Vector changes, keyframes; // each in order of tick
    uint32_t ticks;            // the last
} Recording;

Recording recording_new(void);
void recording_clear(Recording *recording);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Recording, recording_clear)

// The same on the heap. recording_free accepts NULL.
Recording *recording_boxed(void);
void recording_free(Recording *recording);

// Takes a world from the journal's end back to its start.
bool recording_rewind(const Recording *recording, World *world, GError **error);

// `otherwise` if there are no keyframes.
CameraPose recording_pose(const Recording *recording, uint32_t tick, CameraPose otherwise);
