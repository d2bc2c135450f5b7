// The panes. At most one of them is open, on the right of the window.
#pragma once

#include "window/component.h"

extern const Component ladder_pane, views_pane, calls_pane, inspect_pane, shader_pane, edit_pane,
    keys_pane;
extern const Component *const panes[PANES];

// Widths are in points. If a pane leaves too little room, the overlay hides its table.
float pane_width(PaneId pane, float window_width);
bool pane_crowds_the_world(PaneId pane, float window_width);

// Returns a flag for each line, which says if it has per-instance data. The caller frees the array.
bool *shader_marks(char **lines);
