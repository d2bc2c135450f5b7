// An Action is a command for the simulation, stored as a value (the Command pattern). Keys, the
// mouse, buttons and the autopilot all create actions, and the simulation treats them all alike.
#pragma once

#include "io/recording.h"

typedef enum {
    ACTION_ORBIT,       // Turn the eye around the target by `drag`.
    ACTION_LOOK,        // Turn the target around the eye by `drag`.
    ACTION_PAN,         // Move the eye and the target by `drag`.
    ACTION_ZOOM,        // Multiply the distance to the target by `factor`.
    ACTION_SET_POSE,    // Set the pose to `camera`.
    ACTION_MOVE,        // Keep moving by `thrust`. When walking, up jumps and down ducks.
    ACTION_TOGGLE_WALK, // Switch between flying and walking.
    ACTION_SET_BRUSH,   // Select the `type` that the tools place and paint.
    ACTION_USE_TOOL,    // Use `tool` on the first cell that `ray` hits.
    ACTION_RECOLOUR,    // Set the colour of `material` to `colour`.
    ACTION_END_STEP,    // End the current undo step.
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_TOGGLE_AUTOPILOT, // Switch the autopilot on or off.
    ACTION_TOGGLE_PAUSE,     // Pause or continue a replay.
    ACTION_SEEK,             // Jump to `tick` in a replay.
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
