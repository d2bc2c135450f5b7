// The tools. While this pane is open, a click or a drag on the world edits it.
#include "window/panes/panes.h"

#include "sim/tools.h"

typedef struct {
    int tool;
} Edit;

static TypeId next_brush(const Snapshot *now, int step) {
    int count = (int)types_count(&now->world->flyweights.types), type = now->sim.brush;
    for (int tried = 0; tried == 0 || (tried < count && !type_fills_cells(now->world, type));
         tried++)
        type = (type + step + count) % count;
    return (TypeId)type;
}

static bool handle(void *state, const Snapshot *now, Command command, Commands *out) {
    Edit *edit = state;
    if (command.kind == CMD_PICK_TOOL) {
        edit->tool = command.argument;
        commands_add(out, CMD_OPEN_PANE, PANE_EDIT);
        commands_add(out, CMD_ACTION, ACTION_END_STEP);
    } else if (command.kind == CMD_USE_TOOL) {
        commands_add_action(out, (Action){ACTION_USE_TOOL, .tool = edit->tool, .ray = command.ray});
    } else if (command.kind == CMD_NEXT_TYPE) {
        commands_add_action(out,
                            (Action){ACTION_SET_BRUSH, .type = next_brush(now, command.argument)});
    } else {
        return false;
    }
    return true;
}

static Box highlight(G_GNUC_UNUSED const void *state, const Snapshot *now, const Ray *pointer) {
    Hit hit = pointer ? raycast_cells(now->world, world_cell_box(now->world), *pointer)
                      : (Hit){.type = TYPE_AIR};
    return hit.type != TYPE_AIR ? box_of_cell(hit.cell) : BOX_EMPTY;
}

static void brushes(const Snapshot *now, Ui *ui, Commands *out) {
    enum { ACROSS = 10 };
    const Flyweights *flyweights = &now->world->flyweights;
    ui_row(ui, "Place and paint with", "%s", types_get(&flyweights->types, now->sim.brush)->name);
    Rect row = {0};
    for (size_t id = 0, count = 0; id < types_count(&flyweights->types); id++) {
        if (!type_fills_cells(now->world, id))
            continue;
        ui->y += count % ACROSS ? 0 : GAP;
        row = count % ACROSS ? row : ui_take(ui, 22);
        Intrinsic type = flyweights_get(flyweights, (TypeId)id);
        if (ui_swatch(ui, ui_part(row, (int)(count++ % ACROSS), ACROSS), type.type->name,
                      intrinsic_mean_colour(type), id == now->sim.brush))
            commands_add_action(out, (Action){ACTION_SET_BRUSH, .type = (TypeId)id});
    }
}

static void lay_out(void *state, const Snapshot *now, Ui *ui, Commands *out) {
    const Edit *edit = state;
    ui_heading(ui, "Click or drag on the world");
    Rect row = ui_take(ui, BUTTON_HEIGHT);
    for (int i = 0; i < TOOLS; i++)
        button_at(ui, out, ui_part(row, i, TOOLS),
                  (Button){tools[i].name, CMD_PICK_TOOL, i, edit->tool == i});
    ui->y += 4;
    ui_paragraph(ui, TEXT_SMALL, DIM, "To orbit while you edit, hold Shift and drag.");
    ui->y += GAP;
    button_row(ui, out, ui_take(ui, BUTTON_HEIGHT), 3,
               (Button[]){{"Undo", CMD_ACTION, .argument = ACTION_UNDO},
                          {"Redo", CMD_ACTION, .argument = ACTION_REDO},
                          {"Save", CMD_SAVE, .lit = now->sim.unsaved}});
    ui->y += GAP;
    button_row(ui, out, ui_take(ui, BUTTON_HEIGHT), 3,
               (Button[]){{"Walk", CMD_ACTION, ACTION_TOGGLE_WALK, now->sim.stance != NULL},
                          {"Autopilot", CMD_ACTION, ACTION_TOGGLE_AUTOPILOT, now->sim.autopilot},
                          {"Log", CMD_LOG, .lit = now->logging}});
    ui->y += GAP;
    brushes(now, ui, out);
}

const Component edit_pane = {
    "Edit", 310, sizeof(Edit), .handle = handle, .lay_out = lay_out, .highlight = highlight};
