// Lists every command that has a key.
#include "window/panes/panes.h"

static void key_row(Ui *ui, const Bindings *bindings, const KeyCommand *command) {
    enum { KEYS_WIDTH = 150 };
    char keys[96];
    bindings_describe(bindings, command, keys, sizeof keys);
    if (!*keys)
        return;
    float top = ui->y, left = ui->left, right = ui->right;
    ui->right = left + KEYS_WIDTH - GAP;
    ui_paragraph(ui, TEXT_SMALL, BLUE, keys);
    ui->right = right;
    canvas_text(ui->canvas, left + KEYS_WIDTH, top + 11.25f,
                (Pen){TEXT_SMALL, BRIGHT, .room = right - left - KEYS_WIDTH}, command->help);
}

static void lay_out(G_GNUC_UNUSED void *state, const Snapshot *now, Ui *ui,
                    G_GNUC_UNUSED Commands *out) {
    const Bindings *bindings = now->bindings;
    ui_heading(ui, "Keys (scroll to see more)");
    if (bindings->errors->len > 0)
        ui_paragraph(ui, TEXT_SMALL, CAUTION, bindings->errors->str + 1);
    for (guint i = 0; i < bindings->commands->len; i++)
        key_row(ui, bindings, &g_array_index(bindings->commands, KeyCommand, i));
    g_autofree char *note =
        g_strconcat("Drop a file on the window to open it. To change these keys, write the file ",
                    bindings->path, NULL);
    ui->y += GAP;
    ui_paragraph(ui, TEXT_SMALL, DIM, note);
}

const Component keys_pane = {"Keys", 420, .lay_out = lay_out};
