// Commands: everything that a user can ask the window to do, as plain values. Keys, buttons and the
// tour all produce commands, and execute.c carries them out.
#pragma once

#include "render/mode.h"
#include "sim/action.h"

typedef enum {
    SCENE_EXPLORE,
    SCENE_SPLIT,
    SCENE_TOUR,
    SCENE_BENCHMARK,
    SCENE_MENU,
    SCENES
} SceneId;

typedef enum {
    PANE_NONE = -1,
    PANE_LADDER,
    PANE_VIEWS,
    PANE_CALLS,
    PANE_INSPECT,
    PANE_SHADER,
    PANE_EDIT,
    PANE_KEYS,
    PANES
} PaneId;

typedef enum { MEASURE_ALL_MODES, MEASURE_FOR_TOUR, MEASUREMENTS } MeasurementId;
typedef enum { OFFER_RESTORE, OFFER_LATER, OFFER_DISCARD } OfferAnswer;

// The comment beside a command describes its `argument`, or another field that the command uses.
typedef enum {
    CMD_NONE,
    // These commands work at any time.
    CMD_TOGGLE_SCENE, // a SceneId to enter, or to leave if the window is already there
    CMD_TOGGLE_PANE,  // a PaneId to open, or to close if it is already open
    CMD_OPEN_PANE,    // a PaneId
    CMD_OPEN_WORLD,   // how many other files were dropped; `text` is the world's name
    CMD_SCREENSHOT,
    CMD_CLOSE,
    CMD_QUIT,
    // All the commands below need a world.
    CMD_SAVE,
    // All the commands below would disturb a measurement, so they are ignored while it runs.
    CMD_ABORT_SCENE, // `text` says why the scene cannot run
    CMD_ACTION,      // an ActionKind for the simulation; `action` has the details
    CMD_SEEK,        // a tick of the replay
    CMD_HOME,
    CMD_FLIP,
    CMD_SHOW_SIDE,  // a Side
    CMD_PICK_MODE,  // an index into all_modes; side_of says which side gets the mode
    CMD_LOAD_MODE,  // a Side, which gets `mode`
    CMD_SORT_MODES, // no argument; each mode goes back to the side that side_of gives
    CMD_BATCH,      // objects per draw call, or 0 for all
    CMD_VIEW,       // a DebugView
    CMD_NEXT_VIEW,
    CMD_TOGGLE_FREEZE,
    CMD_FREEZE,     // true to cull for `pose`, or false to cull for the real camera
    CMD_SPLIT,      // true to show both sides
    CMD_DIVIDER,    // `share` is the divider's place, from 0 to 1
    CMD_SHOW_CALLS, // how many of the frame's draw calls to draw
    CMD_VSYNC,
    CMD_OVERLAY,
    CMD_RESIZE,      // the world's new size
    CMD_SCALE_WORLD, // the power of two by which the size changes
    CMD_ANSWER,      // an OfferAnswer
    CMD_LOG,
    CMD_MEASURE, // a MeasurementId
    CMD_SAVE_REPORT,
    // A scene or a pane handles these. Otherwise, CMD_STEP and CMD_PLAY control a replay.
    CMD_STEP, // 1 or -1
    CMD_PLAY,
    CMD_INSPECT,   // `ray` points at the object
    CMD_PICK_TOOL, // an index into `tools`
    CMD_USE_TOOL,  // `ray` points at the cell
    CMD_NEXT_TYPE, // 1 or -1
} CommandKind;

typedef struct {
    CommandKind kind;
    int argument;
    union {
        Action action;
        Ray ray;
        CameraPose pose;
        const Mode *mode;
        const char *text; // the text must last until the command has been carried out
        float share;
    };
} Command;

typedef GArray Commands; // of Command

static inline Commands *commands_new(void) {
    return g_array_new(false, false, sizeof(Command));
}

static inline void commands_push(Commands *commands, Command command) {
    g_array_append_val(commands, command);
}

static inline void commands_add(Commands *commands, CommandKind kind, int argument) {
    commands_push(commands, (Command){kind, .argument = argument});
}

static inline void commands_add_action(Commands *commands, Action action) {
    commands_push(commands, (Command){CMD_ACTION, (int)action.kind, .action = action});
}
