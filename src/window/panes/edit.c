// The tools. While this is open, the pointer edits.
#include "window/panes/panes.h"

#include "sim/sandbox.h"

static void brushes(App *app, Ui *ui, TypeId brush) {
    enum { ACROSS = 10 };
    const World *world = app->session.setup.world;
    ui_row(ui, "Place and paint", "%s", types_get(&world->flyweights.types, brush)->name);
    Rect row = {0};
    for (size_t id = 0, count = 0; id < types_count(&world->flyweights.types); id++) {
        if (!type_fills_cells(world, id))
            continue;
        ui->y += count % ACROSS ? 0 : GAP;
        row = count % ACROSS ? row : ui_take(ui, 22);
        Colour colour = intrinsic_mean_colour(flyweights_of(&world->flyweights, (TypeId)id));
        if (ui_swatch(ui, ui_part(row, (int)(count++ % ACROSS), ACROSS), colour, id == brush))
            app_order(app, "brush", (int)id);
    }
}

void edit_lay_out(App *app, Ui *ui) {
    SimStatus status = sim_status(app->session.sim);
    ui_heading(ui, "Click or drag on the world");
    Rect row = ui_take(ui, BUTTON_HEIGHT);
    for (int i = 0; i < TOOLS; i++)
        chrome_button(app, ui, ui_part(row, i, TOOLS), tools[i].name, app->tool == i, "tool", i);
    ui->y += 4;
    ui_paragraph(ui, TEXT_SMALL, DIM, "To orbit meanwhile, hold Shift and drag.");
    ui->y += GAP;
    row = ui_take(ui, BUTTON_HEIGHT);
    chrome_button(app, ui, ui_part(row, 0, 3), "Undo", false, "undo", 0);
    chrome_button(app, ui, ui_part(row, 1, 3), "Redo", false, "redo", 0);
    chrome_button(app, ui, ui_part(row, 2, 3), "Save", status.unsaved, "save", 0);
    ui->y += GAP;
    row = ui_take(ui, BUTTON_HEIGHT);
    chrome_button(app, ui, ui_part(row, 0, 3), "Walk", status.stance != NULL, "walk", 0);
    chrome_button(app, ui, ui_part(row, 1, 3), "Autopilot", status.autopilot, "autopilot", 0);
    chrome_button(app, ui, ui_part(row, 2, 3), "Log", app->logbook != NULL, "log", 0);
    ui->y += GAP;
    brushes(app, ui, status.brush);
}
