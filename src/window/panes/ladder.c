// A button for each mode, and sliders for the size of the world and for the size of a batch.
#include "modes/modes.h"
#include "window/panes/panes.h"

static void mode_button(const Snapshot *now, Ui *ui, int index, Commands *out) {
    const Mode *mode = all_modes[index];
    Rect box = ui_take(ui, 35);
    ui->y += 3;
    button_at(ui, out, box, (Button){NULL, CMD_PICK_MODE, index, now->mode == mode});
    char name[32];
    g_snprintf(name, sizeof name, "%c  %s", mode->key, mode->name);
    canvas_text(ui->canvas, box.left + 8, box.top + 15,
                (Pen){.size = TEXT_BODY, .colour = mode->call_per_object ? ORANGE : BLUE}, name);
    if (now->view->mode_ms[index] > 0)
        canvas_text(ui->canvas, box.right - 8, box.top + 15, (Pen){TEXT_BODY, BRIGHT, .align = 1},
                    text_ms(now->view->mode_ms[index]).text);
    canvas_text(ui->canvas, box.left + 8, box.top + 29,
                (Pen){TEXT_SMALL, DIM, .room = box.right - box.left - 12}, mode->summary);
}

// A logarithmic slider, below the next row. While it is dragged, it sets `value` and returns true.
static bool slider(Ui *ui, const char *name, double min, double max, double *value) {
    float share = max > min ? (float)(log(*value / min) / log(max / min)) : 1;
    bool dragged =
        ui_slider(ui, (Rect){ui->left, ui->y + LINE, ui->right, ui->y + 2 * LINE}, name, &share);
    *value = dragged ? round(min * pow(max / min, share)) : *value;
    return dragged;
}

// The world is generated again only when the slider is released.
static void size_slider(const Snapshot *now, Ui *ui, Commands *out) {
    SourceSize own = source_size(&now->source);
    if (own.size == 0)
        return;
    double size = own.size, min = MIN(own.size, own.is_side ? 8 : 1),
           max = MAX(own.size, own.is_side ? 1024 : 1000000);
    if (slider(ui, "size slider", min, max, &size) && ui->pointer.released && size != own.size)
        commands_add(out, CMD_RESIZE, (int)size);
    ui_row(ui, "World size", own.is_side ? "%s cells wide" : "%s objects",
           text_count((uint64_t)size).text);
    ui->y += LINE + 2;
}

static void batch_slider(const Snapshot *now, Ui *ui, Commands *out) {
    const RenderSetup *setup = &now->view->toggle.setup;
    double all = (double)MAX(1, setup_object_count(setup));
    double batch = setup->settings.batch > 0 ? fmin(all, (double)setup->settings.batch) : all;
    if (slider(ui, "batch slider", 1, all, &batch)) {
        int wanted = batch < all ? (int)batch : 0;
        if ((size_t)wanted != setup->settings.batch || now->mode != &mode_instanced)
            commands_add(out, CMD_BATCH, wanted);
    }
    ui_row(ui, "Objects per draw call in instanced", "%s",
           batch < all ? text_count((uint64_t)batch).text : "all");
    ui->y += LINE + 2;
}

static void lay_out(G_GNUC_UNUSED void *state, const Snapshot *now, Ui *ui, Commands *out) {
    Side active = now->view->toggle.active;
    ui->y += 2;
    if (now->view->split) {
        button_row(ui, out, ui_take(ui, BUTTON_HEIGHT), SIDES,
                   (Button[]){{"On the left", CMD_SHOW_SIDE, SIDE_MANY, active == SIDE_MANY},
                              {"On the right", CMD_SHOW_SIDE, SIDE_ONE, active == SIDE_ONE}});
        ui->y += GAP;
    }
    for (int index = 0; all_modes[index]; index++)
        mode_button(now, ui, index, out);
    ui->y += 4;
    size_slider(now, ui, out);
    batch_slider(now, ui, out);
    button_at(ui, out, ui_take(ui, BUTTON_HEIGHT),
              (Button){"Time all the modes", CMD_TOGGLE_SCENE, .argument = SCENE_BENCHMARK});
}

const Component ladder_pane = {"Ladder", 350, .lay_out = lay_out};
