// What happened in a world, tick by tick. It holds outcomes and not inputs, so it plays back the
// same whatever has since become of the tools, the physics or the generators.
#pragma once

#include "world/change.h"

enum { TICKS_A_SECOND = 60 };

typedef struct {
    vec3s eye, target;
    float map_height; // above 0, the view is orthographic and this many cells high
} Camera;

// The camera from this tick until the next keyframe's.
typedef struct {
    uint32_t tick;
    Camera camera;
} Keyframe;

typedef struct {
    Vector changes, keyframes; // each in order of tick
    uint32_t ticks;            // the last
} Journal;

Journal journal_new(void);
void journal_clear(Journal *journal);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Journal, journal_clear)

// The same on the heap. journal_free accepts NULL.
Journal *journal_boxed(void);
void journal_free(Journal *journal);

// Takes a world from the journal's end back to its start.
bool journal_rewind(const Journal *journal, World *world, GError **error);

// `otherwise` if there are no keyframes.
Camera journal_camera(const Journal *journal, uint32_t tick, Camera otherwise);
