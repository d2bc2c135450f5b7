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

static inline Journal journal_new(void) {
    return (Journal){.changes = VECTOR_OF(Change, NULL), .keyframes = VECTOR_OF(Keyframe, NULL)};
}

static inline void journal_clear(Journal *journal) {
    vector_free(&journal->changes);
    vector_free(&journal->keyframes);
    journal->ticks = 0;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Journal, journal_clear)
