// One object: the little that it owns, all that it shares, and what that saves.
#include "window/panes/panes.h"

#include "modes/modes.h"
#include "render/breakdown.h"

void inspect_along(App *app, Ray ray) {
    const World *world = app->session.setup.world;
    Hit hit = raycast(world, world_cell_box(world), ray);
    size_t prop = hit.prop ? (size_t)(hit.prop - (const Object *)world->props.items) : SIZE_MAX;
    if (hit.type == TYPE_AIR || (hit.prop && prop >= world_prop_count(world)))
        return;
    app->inspection = (Inspection){true, hit.cell, prop, app->inspection.type_counts};
    pane_open(app, PANE_INSPECT);
}

static const Object *inspected_prop(const App *app) {
    size_t index = app->inspection.prop;
    return index == SIZE_MAX ? NULL : &VECTOR_AT(&app->session.setup.world->props, Object, index);
}

TypeId inspected_type(const App *app) {
    if (!app->inspection.picked)
        return TYPE_AIR;
    const Object *prop = inspected_prop(app);
    return prop ? prop->type : world_get(app->session.setup.world, app->inspection.cell);
}

Box inspected_box(const App *app) {
    if (inspected_type(app) == TYPE_AIR)
        return BOX_EMPTY;
    const Object *prop = inspected_prop(app);
    return prop ? world_prop_box(app->session.setup.world, prop)
                : box_of_cell(app->inspection.cell);
}

static void own_state(const App *app, Ui *ui, TypeId type) {
    const Object *prop = inspected_prop(app);
    Cell at = app->inspection.cell;
    ui_heading(ui, "Its own");
    if (prop) {
        vec3s place = object_place(prop);
        ui_row(ui, "a matrix, 64 bytes", "at %.1f, %.1f, %.1f", place.x, place.y, place.z);
        ui_row(ui, "a tint, 4 bytes", "%02x %02x %02x %02x", prop->tint.r, prop->tint.g,
               prop->tint.b, prop->tint.a);
        ui_row(ui, "a type id, 2 bytes", "%02x %02x", type & 255, type >> 8);
        return;
    }
    char label[64];
    g_snprintf(label, sizeof label, "cell %d, %d, %d", at.x, at.y, at.z);
    ui_row(ui, label, "type id %d, in %d bits", type,
           1 + world_chunk_at(app->session.setup.world, at)->plane_count);
    const Mode *mode = app_renderer(app)->mode;
    if (mode == &mode_batched)
        ui_row(ui, "drawn as", "%d baked vertices", CUBE_VERTICES.count);
    else
        ui_row(ui, "drawn as",
               mode->mesher == mesh_objects ? "a matrix, tint and id: %zu bytes"
                                            : "%zu bytes for each quad",
               mode->record_size);
}

static void shared_state(const App *app, Ui *ui, TypeId id) {
    const Flyweights *flyweights = &app->session.setup.world->flyweights;
    Intrinsic own = flyweights_of(flyweights, id);
    const TypeCounts *type_counts = app->inspection.type_counts;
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
    ui_heading(ui, app_renderer(app)->mode->shares ? "Shared" : "Copied by naive; it could share");
    g_snprintf(label, sizeof label, "type: %.20s", own.type->name);
    ui_row(ui, label, "with %s others", text_count(type_counts[id].users - 1).text);
    g_snprintf(label, sizeof label, "material: #%02x%02x%02x", colour.r, colour.g, colour.b);
    ui_row(ui, label, "with %s others", text_count(with_material - 1).text);
    g_snprintf(label, sizeof label, "mesh: %.20s", mesh);
    ui_row(ui, label, "with %s others", text_count(with_mesh - 1).text);
    ui_paragraph(ui, TEXT_SMALL, DIM, "Buried cells count too. Give the material a colour:");
}

static void swatches(App *app, Ui *ui, TypeId type) {
    static const Colour colours[] = {{226, 74, 74, 0},   {245, 160, 50, 0}, {245, 222, 90, 0},
                                     {110, 190, 80, 0},  {70, 170, 230, 0}, {150, 110, 230, 0},
                                     {240, 130, 190, 0}, {245, 245, 245, 0}};
    Colour own = flyweights_of(&app->session.setup.world->flyweights, type).material->colour;
    ui->y += GAP;
    Rect row = ui_take(ui, 22);
    enum { COUNT = G_N_ELEMENTS(colours) };
    for (int i = 0; i < COUNT; i++)
        if (ui_swatch(ui, ui_part(row, i, COUNT + 2), colours[i],
                      colour_distance(own, colours[i]) == 0))
            app_order(app, "recolour", (int)colour_to_word(colours[i]));
    row.left = ui_part(row, COUNT, COUNT + 2).left;
    chrome_button(app, ui, row, "Undo", false, "undo", 0);
    ui->y += GAP;
}

static void ledger_row(Ui *ui, const char *label, Colour colour, const char *const cells[2]) {
    enum { COLUMN = 100 };
    Rect box = ui_take(ui, LINE);
    canvas_text(ui->canvas, box.left, box.bottom - 5, (Pen){.size = TEXT_BODY, .colour = DIM},
                label);
    for (int i = 0; i < 2; i++)
        canvas_text(ui->canvas, box.right - (float)((1 - i) * COLUMN), box.bottom - 5,
                    (Pen){TEXT_BODY, colour, .align = 1}, cells[i]);
}

static void counter(const App *app, Ui *ui) {
    static const char *const labels[PURPOSES] = {"meshes", "textures", "types, materials",
                                                 "per instance"};
    const Renderer *renderer = app_renderer(app);
    if (!renderer->mode->shares && app->toggle.renderers[!app->toggle.active])
        renderer = app->toggle.renderers[!app->toggle.active];
    Breakdown naive = breakdown_of_naive(app->session.setup.world, app->inspection.type_counts);
    Breakdown own = renderer->mode->shares ? breakdown_of(renderer) : naive;
    ui->y += 2;
    ledger_row(ui, "Bytes", BLUE, (const char *const[]){"naive", renderer->mode->name});
    for (Purpose i = 0; i < PURPOSES; i++)
        ledger_row(
            ui, labels[i], BRIGHT,
            (const char *const[]){text_bytes(naive.bytes[i]).text, text_bytes(own.bytes[i]).text});
}

void inspect_lay_out(App *app, Ui *ui) {
    const RenderSetup *setup = &app->session.setup;
    if (!app->inspection.type_counts)
        app->inspection.type_counts = count_by_type(setup->world, setup->settings.threads);
    TypeId type = inspected_type(app);
    if (type == TYPE_AIR) {
        ui_heading(ui, "Click anything in the world");
    } else {
        own_state(app, ui, type);
        shared_state(app, ui, type);
        swatches(app, ui, type);
    }
    counter(app, ui);
}
