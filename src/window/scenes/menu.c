// The built-in worlds, and the other screens.
#include "window/scenes/scenes.h"

const BuiltinWorld builtin_worlds[] = {
    {"terrain:128", "An island"},           {"terrain:48", "An islet"},
    {"terrain:512", "A continent"},         {"tiles:64", "Tiles and a forest"},
    {"cubes:1000", "1,000 spinning cubes"}, {"cubes:20000", "20,000 of them"},
};

void menu_lay_out(App *app, Ui *ui, Rect *room) {
    enum { WIDTH = 460, HEIGHT = 372, TALL_BUTTON = 36 };
    static const char *const screens[][2] = {
        {"Guided tour", "tour"},    {"Side by side", "side-by-side"},
        {"Benchmark", "benchmark"}, {"Save the world", "save"},
        {"Quit", "quit"},           {"Back", "menu"}};
    // In the middle of the screen if it can be, so that a notice's going moves no button.
    float x = (room->left + room->right - WIDTH) / 2,
          y = fmaxf(room->top, fminf((ui->canvas->height - HEIGHT) / 2, room->bottom - HEIGHT));
    ui_panel(ui, (Rect){x, y, x + WIDTH, y + HEIGHT});
    ui_paragraph(ui, TEXT_HUGE, BLUE, "flyweight");
    ui_paragraph(ui, TEXT_BODY, DIM, "Pick a world, or drop a file of your own on the window.");
    Rect row = {0};
    for (int i = 0; i < (int)G_N_ELEMENTS(builtin_worlds); i++) {
        ui->y += i % 2 ? 0 : GAP;
        row = i % 2 ? row : ui_take(ui, TALL_BUTTON);
        chrome_button(app, ui, ui_part(row, i % 2, 2), builtin_worlds[i].label,
                      strcmp(builtin_worlds[i].name, app->source.name) == 0, "world", i);
    }
    ui->y += 2 * PADDING;
    for (int i = 0; i < (int)G_N_ELEMENTS(screens); i++) {
        ui->y += i % 2 ? 0 : GAP;
        row = i % 2 ? row : ui_take(ui, TALL_BUTTON);
        chrome_button(app, ui, ui_part(row, i % 2, 2), screens[i][0], false, screens[i][1], 0);
    }
}
