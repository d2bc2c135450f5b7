// A command to the simulation, as a value. Keys, the mouse, buttons and the autopilot all make
// these, and the simulation cannot tell which did.
#pragma once

#include "io/recording.h"

typedef enum {
    ACTION_ORBIT, // by `drag`, as are the next two
    ACTION_LOOK,
    ACTION_PAN,
    ACTION_ZOOM,     // by `factor`
    ACTION_CAMERA,   // to `camera`
    ACTION_STEER,    // `thrust` holds until the next. On foot, up is a jump and down a duck.
    ACTION_WALK,     // or fly again
    ACTION_BRUSH,    // becomes `type`
    ACTION_USE_TOOL, // `tool` where `ray` meets a cell
    ACTION_RECOLOUR, // `material` becomes `colour`
    ACTION_RELEASE,  // ends a step of the history
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_AUTOPILOT, // on or off
    ACTION_PAUSE,     // a replay, or play on
    ACTION_SEEK,      // to `tick` of a replay
} ActionKind;

typedef struct {
    ActionKind kind;
    union {
        vec2s drag;
        float factor;
        CameraPose camera;
        vec3s thrust;
        TypeId type;
        struct {
            int tool;
            Ray ray;
        };
        struct {
            MaterialId material;
            Colour colour;
        };
        int64_t tick;
    };
} Action;
