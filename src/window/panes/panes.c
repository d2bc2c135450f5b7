#include "window/panes/panes.h"

const Component *const panes[PANES] = {
    [PANE_LADDER] = &ladder_pane,   [PANE_VIEWS] = &views_pane,   [PANE_CALLS] = &calls_pane,
    [PANE_INSPECT] = &inspect_pane, [PANE_SHADER] = &shader_pane, [PANE_EDIT] = &edit_pane,
    [PANE_KEYS] = &keys_pane,
};

float pane_width(PaneId pane, float window_width) {
    float room = window_width - OVERLAY_RIGHT - GAP - MARGIN;
    return pane == PANE_NONE ? 0 : fminf(panes[pane]->width, room);
}

bool pane_crowds_the_world(PaneId pane, float window_width) {
    enum { MIN_FREE = 200 };
    return pane != PANE_NONE &&
           window_width - OVERLAY_RIGHT - pane_width(pane, window_width) < MIN_FREE;
}
