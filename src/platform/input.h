// Keyboard and mouse input. A window adds events to a queue as they happen, and each frame takes
// its input from that queue. A test can fill the queue with no window.
#pragma once

#include "platform/keys.h"

#include <cglm/struct.h>

typedef struct {
    enum { INPUT_PRESS, INPUT_REPEAT, INPUT_RELEASE, INPUT_MOVE } kind;
    Chord chord;
    float scroll;  // for a press of KEY_WHEEL_UP or KEY_WHEEL_DOWN: notches, positive for up
    vec2s pointer; // for INPUT_MOVE: the new place, in pixels from the top left
} InputEvent;

typedef struct {
    GArray *events; // of InputEvent, oldest first
    GStrv dropped;  // the paths of files that were dropped on the window, or NULL
    bool closing;   // the user asked to close the window
    bool down[KEYS];
    vec2s pointer, pressed_at; // in pixels; pressed_at is where the left button last went down
} InputQueue;

typedef struct {
    bool held; // the key was down at some time during the frame
    bool pressed, released;
    vec2s drag; // how many pixels the pointer moved while the key was down
} KeyState;

// The input of one frame.
typedef struct {
    InputEvent presses[64]; // in order, with repeats
    int press_count;
    KeyState keys[KEYS];
    vec2s pointer, pressed_at;
    float scroll;
    bool closing;
    GStrv dropped; // the caller of input_take frees these
} Input;

// A frame takes at most one click and leaves the later events in the queue. So no click is lost,
// however slow the frames are.
Input input_take(InputQueue *queue);
