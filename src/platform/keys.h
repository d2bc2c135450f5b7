// Keys and mouse buttons, and their names.
#pragma once

#include "base/text.h"

// A key that types something is its ASCII code, letters in upper case. Those go by their place on
// a US keyboard, so WASD is the same four keys everywhere. '+', '-' and a letter with Ctrl go by
// what they type.
enum {
    KEY_TAB = 128,
    KEY_ESCAPE,
    KEY_ENTER,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_INSERT,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_UP,
    KEY_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_SHIFT,
    KEY_F1,
    KEY_F12 = KEY_F1 + 11,
    KEY_MOUSE_LEFT,
    KEY_MOUSE_RIGHT,
    KEY_MOUSE_MIDDLE,
    KEY_WHEEL_UP,
    KEY_WHEEL_DOWN,
    KEYS
};

typedef struct {
    int key;
    bool ctrl, shift; // Ctrl is also macOS's Command
} Chord;

// 0 for a key that has no use here.
int key_from_glfw(int glfw_key);

// Such as "Ctrl+Shift+Z". It is read in any letter case; the key is 0 if there is no such thing.
Text chord_name(Chord chord);
Chord chord_named(const char *name);
