// Scenes and panes are both components. A scene decides what the whole window is doing, and a pane
// is a panel that opens on the right. Each component keeps its own state, reads a snapshot, and
// adds commands to `out`. The tables are in scenes/scenes.c and panes/panes.c.
#pragma once

#include "window/snapshot.h"

// Any function may be NULL, except that a component needs `lay_out`.
typedef struct {
    const char *name;
    float width;       // of a pane, in points
    size_t state_size; // the state starts zeroed

    // These run when the component opens and when a scene closes. A new world runs `enter` again.
    void (*enter)(void *state, const Snapshot *now, Commands *out);
    void (*leave)(void *state, const Snapshot *now, Commands *out);

    // Runs once in each frame.
    void (*update)(void *state, const Snapshot *now, Commands *out);

    // Returns true if the component has handled the command, which then goes no further. Each
    // command goes to the current scene, then to every pane (even a closed pane), then to the app.
    bool (*handle)(void *state, const Snapshot *now, Command command, Commands *out);

    // A scene puts its panels in `ui->room`. A pane is given a panel, and fills its column.
    void (*lay_out)(void *state, const Snapshot *now, Ui *ui, Commands *out);

    // Lays out a scene's bar at the bottom of the window, below the messages.
    void (*lay_out_bar)(void *state, const Snapshot *now, Ui *ui, Commands *out);

    // Returns a box to outline while the pane is open. Over a panel, `pointer` is NULL.
    Box (*highlight)(const void *state, const Snapshot *now, const Ray *pointer);

    // Frees and forgets whatever belongs to the world that is being closed.
    void (*forget_world)(void *state);
} Component;

// A button that gives a command.
typedef struct {
    const char *label;
    CommandKind kind;
    int argument;
    bool lit;
} Button;

static inline void button_at(Ui *ui, Commands *out, Rect box, Button button) {
    if (ui_button(ui, box, button.label, button.lit))
        commands_add(out, button.kind, button.argument);
}

// Divides a box equally among the buttons.
static inline void button_row(Ui *ui, Commands *out, Rect box, int count, const Button *buttons) {
    for (int i = 0; i < count; i++)
        button_at(ui, out, ui_part(box, i, count), buttons[i]);
}
