// Shows what one object owns, what it shares, and how many bytes the sharing saves.
#include "window/panes/panes.h"

#include "modes/modes.h"
#include "render/breakdown.h"

typedef struct {
    bool picked;
    Cell cell;
    size_t prop;             // an index into the props, or SIZE_MAX if a cell is picked
    TypeCounts *type_counts; // NULL until the counts are needed
    size_t counted_at;       // the number of cell edits at the time of the count
} Inspect;

static void forget_world(void *state) {
    g_free(((Inspect *)state)->type_counts);
    *(Inspect *)state = (Inspect){0};
}

static bool handle(void *state, const Snapshot *now, Command command, Commands *out) {
    Inspect *inspect = state;
    if (command.kind != CMD_INSPECT)
        return false;
    const World *world = now->world;
    Hit hit = raycast(world, world_cell_box(world), command.ray);
    size_t prop = hit.prop ? (size_t)(hit.prop - (const Object *)world->props.items) : SIZE_MAX;
    if (hit.type != TYPE_AIR && (!hit.prop || prop < world_prop_count(world))) { // skips debris
        *inspect = (Inspect){true, hit.cell, prop, inspect->type_counts, inspect->counted_at};
        commands_add(out, CMD_OPEN_PANE, PANE_INSPECT);
    }
    return true;
}

static const Object *picked_prop(const Inspect *inspect, const World *world) {
    return inspect->prop == SIZE_MAX ? NULL : &VECTOR_AT(&world->props, Object, inspect->prop);
}

static TypeId picked_type(const Inspect *inspect, const World *world) {
    if (!inspect->picked)
        return TYPE_AIR;
    const Object *prop = picked_prop(inspect, world);
    return prop ? prop->type : world_get(world, inspect->cell);
}

static Box highlight(const void *state, const Snapshot *now, G_GNUC_UNUSED const Ray *pointer) {
    const Inspect *inspect = state;
    if (picked_type(inspect, now->world) == TYPE_AIR)
        return BOX_EMPTY;
    const Object *prop = picked_prop(inspect, now->world);
    return prop ? world_prop_box(now->world, prop) : box_of_cell(inspect->cell);
}

static void own_data(const Inspect *inspect, const Snapshot *now, Ui *ui, TypeId type) {
    const Object *prop = picked_prop(inspect, now->world);
    Cell at = inspect->cell;
    ui_heading(ui, "What this object owns");
    if (prop) {
        vec3s place = object_position(prop);
        ui_row(ui, "a matrix, 64 bytes", "at %.1f, %.1f, %.1f", place.x, place.y, place.z);
        ui_row(ui, "a tint, 4 bytes", "%02x %02x %02x %02x", prop->tint.r, prop->tint.g,
               prop->tint.b, prop->tint.a);
        ui_row(ui, "a type id, 2 bytes", "%02x %02x", type & 255, type >> 8);
        return;
    }
    char label[64];
    g_snprintf(label, sizeof label, "cell %d, %d, %d", at.x, at.y, at.z);
    ui_row(ui, label, "type id %d, in %d bits", type,
           1 + world_chunk_at(now->world, at)->plane_count);
    if (now->mode == &mode_batched)
        ui_row(ui, "drawn as", "%d baked vertices", CUBE_VERTICES.count);
    else
        ui_row(ui, "drawn as",
               now->mode->mesher == mesh_objects ? "a matrix, tint and id: %zu bytes"
                                                 : "%zu bytes for each quad",
               now->mode->record_size);
}

static void shared_data(const TypeCounts *type_counts, const Snapshot *now, Ui *ui, TypeId id) {
    const Flyweights *flyweights = &now->world->flyweights;
    Intrinsic own = flyweights_get(flyweights, id);
    size_t with_material = 0, with_mesh = 0;
    for (size_t other = 0; other < types_count(&flyweights->types); other++) {
        const TerrainType *type = types_get(&flyweights->types, (TypeId)other);
        with_material +=
            type->material.index == own.type->material.index ? type_counts[other].users : 0;
        with_mesh += type->mesh.index == own.type->mesh.index ? type_counts[other].users : 0;
    }
    char label[40];
    g_autofree char *mesh = g_path_get_basename(own.mesh->name);
    Colour colour = own.material->colour;
    ui_heading(ui, now->mode->shares ? "What it shares" : "What naive copies, but could share");
    g_snprintf(label, sizeof label, "type: %.20s", own.type->name);
    ui_row(ui, label, "with %s others", text_count(type_counts[id].users - 1).text);
    g_snprintf(label, sizeof label, "material: #%02x%02x%02x", colour.r, colour.g, colour.b);
    ui_row(ui, label, "with %s others", text_count(with_material - 1).text);
    g_snprintf(label, sizeof label, "mesh: %.20s", mesh);
    ui_row(ui, label, "with %s others", text_count(with_mesh - 1).text);
    ui_paragraph(ui, TEXT_SMALL, DIM, "Hidden cells count too. Pick a colour for the material:");
}

static void swatches(Intrinsic own, Ui *ui, Commands *out) {
    static const struct {
        const char *name;
        Colour colour;
    } choices[] = {{"red", {226, 74, 74, 255}},     {"orange", {245, 160, 50, 255}},
                   {"yellow", {245, 222, 90, 255}}, {"green", {110, 190, 80, 255}},
                   {"blue", {70, 170, 230, 255}},   {"violet", {150, 110, 230, 255}},
                   {"pink", {240, 130, 190, 255}},  {"white", {245, 245, 245, 255}}};
    enum { COUNT = G_N_ELEMENTS(choices) };
    ui->y += GAP;
    Rect row = ui_take(ui, 22);
    for (int i = 0; i < COUNT; i++)
        if (ui_swatch(ui, ui_part(row, i, COUNT + 2), choices[i].name, choices[i].colour,
                      colour_distance(own.material->colour, choices[i].colour) == 0)) {
            commands_add_action(out, (Action){ACTION_RECOLOUR, .material = own.type->material,
                                              .colour = choices[i].colour});
            commands_add(out, CMD_ACTION, ACTION_END_STEP);
        }
    row.left = ui_part(row, COUNT, COUNT + 2).left;
    button_at(ui, out, row, (Button){"Undo", CMD_ACTION, .argument = ACTION_UNDO});
    ui->y += GAP;
}

static void bytes_row(Ui *ui, const char *label, Colour colour, const char *naive,
                      const char *own) {
    enum { COLUMN = 100 };
    Rect box = ui_take(ui, LINE);
    Pen pen = {TEXT_BODY, colour, .align = 1};
    canvas_text(ui->canvas, box.left, box.bottom - 5, (Pen){.size = TEXT_BODY, .colour = DIM},
                label);
    canvas_text(ui->canvas, box.right - COLUMN, box.bottom - 5, pen, naive);
    canvas_text(ui->canvas, box.right, box.bottom - 5, pen, own);
}

// Compares naive with the active mode, or with the other side's mode if naive is the active mode.
static void bytes_table(const TypeCounts *type_counts, const Snapshot *now, Ui *ui) {
    static const char *const labels[PURPOSES] = {"meshes", "textures", "types, materials",
                                                 "per instance"};
    const Toggle *toggle = &now->view->toggle;
    const Renderer *renderer =
        toggle->renderers[now->mode->shares ? toggle->active : !toggle->active];
    bool shares = renderer && renderer->mode->shares;
    Breakdown naive = breakdown_of_naive(now->world, type_counts);
    Breakdown own = shares ? breakdown_of(renderer) : naive;
    ui->y += 2;
    bytes_row(ui, "Bytes", BLUE, "naive", shares ? renderer->mode->name : "naive");
    for (Purpose i = 0; i < PURPOSES; i++)
        bytes_row(ui, labels[i], BRIGHT, text_bytes(naive.bytes[i]).text,
                  text_bytes(own.bytes[i]).text);
}

static void lay_out(void *state, const Snapshot *now, Ui *ui, Commands *out) {
    Inspect *inspect = state;
    if (!inspect->type_counts || inspect->counted_at != now->view->cell_edits) {
        g_free(inspect->type_counts);
        inspect->type_counts = count_by_type(now->world, now->source.threads);
        inspect->counted_at = now->view->cell_edits;
    }
    TypeId type = picked_type(inspect, now->world);
    if (type == TYPE_AIR) {
        ui_heading(ui, "Click any object in the world");
    } else {
        own_data(inspect, now, ui, type);
        shared_data(inspect->type_counts, now, ui, type);
        swatches(flyweights_get(&now->world->flyweights, type), ui, out);
    }
    bytes_table(inspect->type_counts, now, ui);
}

const Component inspect_pane = {"Inspect",
                                370,
                                sizeof(Inspect),
                                .handle = handle,
                                .lay_out = lay_out,
                                .highlight = highlight,
                                .forget_world = forget_world};
