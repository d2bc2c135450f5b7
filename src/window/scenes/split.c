// Two modes on one camera. Each draws the whole frame into a target of its own, and is timed from
// an idle GPU to an idle GPU. The window shows a part of each.
#include "window/scenes/scenes.h"

#include "base/clock.h"

void split_release(App *app) {
    for (Side side = 0; side < SIDES; side++)
        target_destroy(&app->split.targets[side]);
}

static bool draw_alone(App *app, Side side, GError **error) {
    const Target *window = &app->session.target;
    Target *target = &app->split.targets[side];
    if (target->width != window->width || target->height != window->height) {
        target_destroy(target);
        if (!target_create(target, window->width, window->height, error))
            return false;
    }
    glFinish();
    double cpu_start = clock_cpu_ms(), start = clock_ms();
    if (!app_draw_side(app, side, target, error))
        return false;
    glFinish();
    FrameRecord frame = {clock_ms() - start,
                         app->cost.submit_ms,
                         NAN,
                         clock_cpu_ms() - cpu_start,
                         start,
                         app->cost.calls,
                         0};
    if (!app->toggle.ready[side] || isnan(app->frame_start_ms) || !app_draws_whole_frames(app))
        return true;
    live_add(&app->split.logs[side],
             (GraphBar){(float)frame.frame_ms, (float)frame.submit_ms, side},
             &app->toggle.figures[side]);
    logbook_add(app, app->toggle.renderers[side], frame);
    app_remember_time(app, side);
    return true;
}

bool split_draw(App *app, GError **error) {
    const Target *window = &app->session.target;
    Side active = app->toggle.active; // it goes last, so that the panes are about it
    if (!draw_alone(app, !active, error) || !draw_alone(app, active, error))
        return false;
    int cut = (int)(app->split.divider * (float)window->width);
    target_copy_columns(window, &app->split.targets[SIDE_MANY], 0, cut);
    target_copy_columns(window, &app->split.targets[SIDE_ONE], cut, window->width);
    return true;
}

void split_drag_divider(App *app, Ui *ui, bool pressed) {
    enum { REACH = 14 };
    Split *split = &app->split;
    float width = ui->canvas->width;
    if (pressed)
        split->held =
            !ui->grabbed && fabsf(ui->pointer.pressed_at.x - split->divider * width) <= REACH;
    ui->grabbed |= split->held;
    if (split->held && (ui->pointer.down || ui->pointer.released))
        split->divider = glm_clamp(ui->pointer.at.x / width, 0.01f, 0.99f);
}

void split_draw_divider(const App *app, Canvas *canvas) {
    float x = app->split.divider * canvas->width, middle = canvas->height * 0.45f;
    canvas_box(canvas, (Rect){x - 1, 0, x + 1, canvas->height}, BRIGHT);
    canvas_rounded_box(canvas, (Rect){x - 14, middle - 18, x + 14, middle + 18}, faded(PANEL, 255));
    canvas_box(canvas, (Rect){x - 7, middle - 8, x - 3, middle + 8}, ORANGE);
    canvas_box(canvas, (Rect){x + 3, middle - 8, x + 7, middle + 8}, BLUE);
}

void split_lay_out(App *app, Ui *ui, Rect *room) {
    float bottom = room->top;
    for (Side side = 0; side < SIDES; side++) {
        float left = side == SIDE_MANY ? room->left : room->right - CARD_WIDTH;
        Rect card = overlay_card(ui, app->toggle.figures, side, app->toggle.active, left);
        if (ui_handle(ui, card) && ui->pointer.released)
            app_order(app, "side", (int)side);
        bottom = card.bottom;
    }
    room->top = bottom + GAP;
}
