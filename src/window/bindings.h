// The bindings say which key gives which command. The built-in bindings.txt is read first, then
// each mode gets its digit key, and then the user's own bindings.txt is read.
#pragma once

#include "platform/keys.h"
#include "window/command.h"

// A Hold is what a key does for as long as it is held down. controls.c turns holds into commands.
typedef enum {
    HOLD_NONE,
    HOLD_FORWARD,
    HOLD_BACK,
    HOLD_LEFT,
    HOLD_RIGHT,
    HOLD_UP,
    HOLD_DOWN,
    HOLD_FAST,
    HOLD_USE,
    HOLD_ORBIT,
    HOLD_LOOK,
    HOLD_PAN,
    HOLD_ZOOM_IN,
    HOLD_ZOOM_OUT,
    HOLDS
} Hold;

// A command that has a name in bindings.txt.
typedef struct {
    char name[24], help[48];
    CommandKind kind;
    int argument;
    Hold hold;
    bool repeats; // the command is given again when a held key repeats
} KeyCommand;

typedef struct {
    GArray *commands;                    // every KeyCommand
    const KeyCommand *bound[KEYS][2][2]; // [key][ctrl][shift], or NULL
    char *path;                          // the path of the user's file
    GString *errors;                     // a sentence for each wrong line in that file
} Bindings;

// A wrong line is left out, and the other lines still apply.
void bindings_load(Bindings *bindings, const char *path);
void bindings_clear(Bindings *bindings);

// If Shift+key has no command, returns the command of the key alone. Returns NULL if there is none.
const KeyCommand *bindings_find(const Bindings *bindings, Chord chord);

// Writes the keys that give a command, such as "Ctrl+Y, Ctrl+Shift+Z", or "" if there are none.
void bindings_describe(const Bindings *bindings, const KeyCommand *command, char *text,
                       size_t room);
