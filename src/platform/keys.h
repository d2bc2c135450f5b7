// Keys and mouse buttons, and their names.
#pragma once

#include "base/text.h"

// The code of a key that types a character is its ASCII code, with letters in upper case. Such keys
// are known by their place on a US keyboard, so WASD is the same four keys in every layout. The
// exceptions are '+', '-' and a letter with Ctrl, which are known by the character that they type.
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

// A chord is a key together with its modifier keys.
typedef struct {
    int key;
    bool ctrl, shift; // on macOS, the Command key counts as Ctrl
} Chord;

// Returns 0 for a key that this program does not use.
int key_from_glfw(int glfw_key);

// A name looks like "Ctrl+Shift+Z", in any letter case. An unknown name gives a chord with key 0.
ShortText chord_name(Chord chord);
Chord chord_named(const char *name);
