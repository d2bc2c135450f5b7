// The modes as buttons, and sliders for the size of the world and of a batch.
#include "modes/modes.h"
#include "window/panes/panes.h"

static void rung(App *app, Ui *ui, int index) {
    const Mode *mode = all_modes[index];
    Rect box = ui_take(ui, 35);
    ui->y += 3;
    chrome_button(app, ui, box, NULL, app_renderer(app)->mode == mode, "mode", index);
    char name[32];
    g_snprintf(name, sizeof name, "%c  %s", mode->key, mode->name);
    canvas_text(ui->canvas, box.left + 8, box.top + 15,
                (Pen){.size = TEXT_BODY, .colour = mode->call_per_object ? ORANGE : BLUE}, name);
    if (app->last_ms[index] > 0)
        canvas_text(ui->canvas, box.right - 8, box.top + 15, (Pen){TEXT_BODY, BRIGHT, .align = 1},
                    text_ms(app->last_ms[index]).text);
    canvas_text(ui->canvas, box.left + 8, box.top + 29,
                (Pen){TEXT_SMALL, DIM, .room = box.right - box.left - 12}, mode->summary);
}

// Both sliders are logarithmic. True while it is dragged, when it sets `value`.
static bool slider(Ui *ui, Rect box, double min, double max, double *value) {
    float share = max > min ? (float)(log(*value / min) / log(max / min)) : 1;
    bool dragged = ui_slider(ui, box, &share);
    *value = dragged ? round(min * pow(max / min, share)) : *value;
    return dragged;
}

// The world is made anew only when the slider is let go.
static void size_slider(App *app, Ui *ui) {
    SourceSize own = source_size(app->opening ? &app->opening->source : &app->source);
    if (own.size == 0)
        return;
    double size = own.size, min = MIN(own.size, own.is_side ? 8 : 1),
           max = MAX(own.size, own.is_side ? 1024 : 1000000);
    if (slider(ui, (Rect){ui->left, ui->y + LINE, ui->right, ui->y + 2 * LINE}, min, max, &size) &&
        ui->pointer.released && size != own.size)
        app_order(app, "size", (int)size);
    ui_row(ui, "World size", own.is_side ? "%s a side" : "%s objects",
           text_count((uint64_t)size).text);
    ui->y += LINE + 2;
}

static void batch_slider(App *app, Ui *ui) {
    double all = (double)MAX(1, setup_object_count(&app->session.setup));
    double batch = app->session.setup.settings.batch > 0
                       ? fmin(all, (double)app->session.setup.settings.batch)
                       : all;
    if (slider(ui, (Rect){ui->left, ui->y + LINE, ui->right, ui->y + 2 * LINE}, 1, all, &batch)) {
        int wanted = batch < all ? (int)batch : 0;
        if ((size_t)wanted != app->session.setup.settings.batch ||
            app_renderer(app)->mode != &mode_instanced)
            app_order(app, "batch", wanted);
    }
    ui_row(ui, "Objects a call, in instanced", "%s",
           batch < all ? text_count((uint64_t)batch).text : "all");
    ui->y += LINE + 2;
}

void ladder_lay_out(App *app, Ui *ui) {
    ui->y += 2;
    if (scene_is_split(app)) {
        Rect row = ui_take(ui, BUTTON_HEIGHT);
        for (Side side = 0; side < SIDES; side++)
            chrome_button(app, ui, ui_part(row, (int)side, SIDES),
                          side == SIDE_MANY ? "On the left" : "On the right",
                          app->toggle.active == side, "side", (int)side);
        ui->y += GAP;
    }
    for (int index = 0; all_modes[index]; index++)
        rung(app, ui, index);
    ui->y += 4;
    size_slider(app, ui);
    batch_slider(app, ui);
    chrome_button(app, ui, ui_take(ui, BUTTON_HEIGHT), "Time them all", false, "benchmark", 0);
}
