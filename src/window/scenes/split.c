// Two modes side by side, seen by one camera. The viewport draws them, and this scene adds a card
// of figures for each side.
#include "window/scenes/scenes.h"

static void enter(G_GNUC_UNUSED void *state, G_GNUC_UNUSED const Snapshot *now, Commands *out) {
    commands_add(out, CMD_SPLIT, true);
}

static void lay_out(G_GNUC_UNUSED void *state, const Snapshot *now, Ui *ui, Commands *out) {
    const Toggle *toggle = &now->view->toggle;
    for (Side side = 0; side < SIDES; side++) {
        float left = side == SIDE_MANY ? ui->room.left : ui->room.right - CARD_WIDTH;
        float top = overlay_is_narrow(now->width, now->height) ? ui->room.top : MARGIN;
        if (top > MARGIN && top + TALLEST_CARD > ui->room.bottom) // a long message needs the room
            break;
        Rect card = overlay_card(ui, toggle->figures, side, toggle->active, (vec2s){{left, top}});
        if (ui_handle(ui, card) && ui->pointer.released)
            commands_add(out, CMD_SHOW_SIDE, (int)side);
        ui->room.top = card.bottom + GAP;
    }
}

const Component split_scene = {"side by side", .enter = enter, .lay_out = lay_out};
