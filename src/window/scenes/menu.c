// The menu lists the built-in worlds and the other scenes.
#include "window/scenes/scenes.h"

// The box of a button in a grid of two columns.
static Rect grid_box(Ui *ui, int index) {
    enum { HEIGHT = 36 };
    ui->y += index % 2 ? -HEIGHT : GAP;
    return ui_part(ui_take(ui, HEIGHT), index % 2, 2);
}

static void lay_out(G_GNUC_UNUSED void *state, const Snapshot *now, Ui *ui, Commands *out) {
    enum { WIDTH = 460, HEIGHT = 372 };
    static const struct {
        const char *name, *label;
    } worlds[] = {
        {"terrain:128", "An island"},           {"terrain:48", "A small island"},
        {"terrain:512", "A continent"},         {"tiles:64", "Tiles and a forest"},
        {"cubes:1000", "1,000 spinning cubes"}, {"cubes:20000", "20,000 spinning cubes"},
    };
    static const Button buttons[] = {{"Guided tour", CMD_TOGGLE_SCENE, .argument = SCENE_TOUR},
                                     {"Side by side", CMD_TOGGLE_SCENE, .argument = SCENE_SPLIT},
                                     {"Benchmark", CMD_TOGGLE_SCENE, .argument = SCENE_BENCHMARK},
                                     {"Save the world", .kind = CMD_SAVE},
                                     {"Quit", .kind = CMD_QUIT},
                                     {"Back", CMD_TOGGLE_SCENE, .argument = SCENE_MENU}};
    // The menu is centred on the window if it fits, so that no button moves when a notice ends.
    float x = (ui->room.left + ui->room.right - WIDTH) / 2,
          y = fmaxf(ui->room.top, fminf((now->height - HEIGHT) / 2, ui->room.bottom - HEIGHT));
    ui_panel(ui, (Rect){x, y, x + WIDTH, y + HEIGHT});
    ui_paragraph(ui, TEXT_HUGE, BLUE, "flyweight");
    ui_paragraph(ui, TEXT_BODY, DIM, "Pick a world, or drop a file of your own on the window.");
    for (int i = 0; i < (int)G_N_ELEMENTS(worlds); i++)
        if (ui_button(ui, grid_box(ui, i), worlds[i].label,
                      strcmp(worlds[i].name, now->source.name) == 0))
            commands_push(out, (Command){CMD_OPEN_WORLD, .text = worlds[i].name});
    ui->y += 2 * PADDING;
    for (int i = 0; i < (int)G_N_ELEMENTS(buttons); i++)
        button_at(ui, out, grid_box(ui, i), buttons[i]);
}

const Component menu_scene = {"menu", .lay_out = lay_out};
