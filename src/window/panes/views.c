// The debug views, and the frozen camera.
#include "window/panes/panes.h"

static void lay_out(G_GNUC_UNUSED void *state, const Snapshot *now, Ui *ui, Commands *out) {
    ui_heading(ui, "See how the world is drawn");
    for (DebugView view = 0; view < DEBUG_VIEWS; view++) {
        button_at(ui, out, ui_take(ui, BUTTON_HEIGHT),
                  (Button){debug_views[view].label, CMD_VIEW, view, now->view->debug_view == view});
        ui->y += 4;
    }
    ui_paragraph(ui, TEXT_BODY, BRIGHT, debug_views[now->view->debug_view].legend);
    ui->y += PADDING;
    button_at(ui, out, ui_take(ui, BUTTON_HEIGHT),
              (Button){"Freeze the camera", CMD_TOGGLE_FREEZE, .lit = now->view->frozen});
    ui->y += 4;
    ui_paragraph(ui, TEXT_SMALL, DIM,
                 "The modes culled and lod keep drawing only what the frozen camera sees. Zoom in, "
                 "freeze the camera, and fly around to see what they leave out.");
    ui->y += PADDING;
    button_row(
        ui, out, ui_take(ui, BUTTON_HEIGHT), 2,
        (Button[]){{"Reset the camera", .kind = CMD_HOME}, {"Screenshot", .kind = CMD_SCREENSHOT}});
}

const Component views_pane = {"Views", 310, .lay_out = lay_out};
