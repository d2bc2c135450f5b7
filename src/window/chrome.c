// The part of app.h that shares the screen out. Bars stack up from the bottom, and the figures and
// the open pane get what is left, so nothing can overlap.
#include "ui/outline.h"
#include "window/panes/panes.h"
#include "window/scenes/scenes.h"

static const float BAR_HEIGHT = 34, WIDEST_BAR = 900;

Rect chrome_bar(Ui *ui, Rect *room, float width, float height) {
    float middle = (room->left + room->right) / 2,
          half = fminf(width, room->right - room->left) / 2;
    Rect box = {middle - half, room->bottom - height, middle + half, room->bottom};
    room->bottom = box.top - GAP;
    ui_panel(ui, box);
    return box;
}

void chrome_button(App *app, Ui *ui, Rect box, const char *label, bool lit, const char *verb,
                   int argument) {
    if (ui_button(ui, box, label, lit))
        app_order(app, verb, argument);
}

static void toolbar(App *app, Ui *ui, Rect *room) {
    typedef struct {
        const char *label, *verb;
        int argument;
        bool lit;
    } Item;
    Item items[PANES + 3] = {{"Flip", "flip", 0, false},
                             {"Side by side", "side-by-side", 0, scene_is_split(app)}};
    size_t count = 2;
    for (PaneId pane = PANE_NONE + 1; pane < PANES; pane++)
        items[count++] = (Item){panes[pane].label, "pane", (int)pane - 1, app->pane == pane};
    items[count++] = (Item){"Tour", "tour", 0, app->scene == SCENE_TOUR};
    items[count++] = (Item){"Menu", "menu", 0, app->scene == SCENE_MENU};
    float width = 4;
    for (size_t i = 0; i < count; i++)
        width += ui_button_width(ui, items[i].label) + 4;
    Rect bar = chrome_bar(ui, room, width, BAR_HEIGHT),
         box = {0, bar.top + 4, bar.left, bar.bottom - 4};
    for (const Item *item = items; item < items + count; item++) {
        box.left = box.right + 4;
        box.right = box.left + ui_button_width(ui, item->label);
        chrome_button(app, ui, box, item->label, item->lit, item->verb, item->argument);
    }
}

static void message(Ui *ui, Rect *room, Colour colour, const char *text) {
    float width = fminf(canvas_text_width(ui->canvas, TEXT_BODY, text) + 1,
                        fminf(WIDEST_BAR, room->right - room->left) - 2 * PADDING);
    float height = fminf(ui_paragraph_height(ui, TEXT_BODY, width, text), 4 * LINE);
    Rect box = chrome_bar(ui, room, width + 2 * PADDING, height + 14);
    ui->y = box.top + 7;
    ui->canvas->clip_bottom = box.bottom - 7;
    ui_paragraph(ui, TEXT_BODY, colour, text);
    ui->canvas->clip_bottom = INFINITY;
}

static void progress_bar(Ui *ui, Rect *room, const char *text, float progress) {
    Rect box = chrome_bar(ui, room, 320, BAR_HEIGHT),
         bar = {ui->left, box.bottom - 9, ui->right, box.bottom - 6};
    canvas_text(ui->canvas, (box.left + box.right) / 2, box.top + 19,
                (Pen){TEXT_BODY, BRIGHT, .align = 0.5f}, text);
    canvas_box(ui->canvas, bar, faded(DIM, 70));
    bar.right = glm_lerp(bar.left, bar.right, glm_clamp_zo(progress));
    canvas_box(ui->canvas, bar, BLUE);
}

static void offer_bar(App *app, Ui *ui, Rect *room, const char *path) {
    static const struct {
        const char *label;
        Answer answer;
    } answers[] = {
        {"Restore", ANSWER_RESTORE}, {"Later", ANSWER_LATER}, {"Discard", ANSWER_DISCARD}};
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *text = g_strdup_printf("Unsaved edits: %.*s", (int)strlen(name) - 4, name);
    Rect box = chrome_bar(ui, room, 660, BAR_HEIGHT),
         buttons = {box.right - 240, box.top + 4, box.right - 4, box.bottom - 4};
    canvas_text(ui->canvas, ui->left, box.top + 21.5f,
                (Pen){TEXT_BODY, CAUTION, .room = buttons.left - ui->left - GAP}, text);
    for (int i = 0; i < 3; i++)
        chrome_button(app, ui, ui_part(buttons, i, 3), answers[i].label, i == 0, "answer",
                      (int)answers[i].answer);
}

static void replay_bar(App *app, Ui *ui, Rect *room, SimStatus status) {
    Rect box = chrome_bar(ui, room, 660, BAR_HEIGHT),
         buttons = {box.left + 4, box.top + 4, box.left + 220, box.bottom - 4};
    chrome_button(app, ui, ui_part(buttons, 0, 3), "Start", false, "seek", 0);
    chrome_button(app, ui, ui_part(buttons, 1, 3), "Back 5 s", false, "seek",
                  (int)status.tick - 5 * TICKS_PER_SECOND);
    chrome_button(app, ui, ui_part(buttons, 2, 3), status.paused ? "Play" : "Pause", true, "pause",
                  0);
    float share = (float)status.tick / (float)MAX(1, status.last_tick);
    if (ui_slider(ui, (Rect){buttons.right + GAP, box.top, box.right - 130, box.bottom}, &share))
        app_order(app, "seek", (int)((double)share * status.last_tick));
    char time[48];
    g_snprintf(time, sizeof time, "%.1f of %.1f s", status.seconds,
               (double)status.last_tick / TICKS_PER_SECOND);
    canvas_text(ui->canvas, ui->right, box.top + 21.5f, (Pen){TEXT_BODY, BRIGHT, .align = 1}, time);
}

// One at a time, the most pressing first.
static void message_bar(App *app, Ui *ui, Rect *room) {
    char doing[64];
    float progress = 0;
    if (app_is_measuring(app))
        chrome_button(app, ui, chrome_bar(ui, room, 100, BAR_HEIGHT), "Cancel", false, "close", 0);
    if (app_is_busy(app, doing, sizeof doing, &progress))
        progress_bar(ui, room, doing, progress);
    else if (app->notice_left_ms > 0)
        message(ui, room, BRIGHT, app->notice);
    else if (app->shaders.error)
        message(ui, room, ORANGE, app->shaders.error);
    else if (keeping_offer(&app->keeping) && !app->hide_overlay && app->scene == SCENE_EXPLORE)
        offer_bar(app, ui, room, keeping_offer(&app->keeping));
}

static void outline_frustum(const App *app, Canvas *canvas) {
    const Camera *frozen = &app->frozen_camera;
    vec3s corners[8];
    for (int i = 0; i < 8; i++) {
        Ray ray = pose_ray(frozen->pose, frozen->aspect, (vec2s){{i & 1 ? 1 : -1, i & 2 ? 1 : -1}});
        corners[i] =
            glms_vec3_muladds(ray.direction, i & 4 ? frozen->far_plane / 2 : 0, ray.origin);
    }
    outline_corners(canvas, app->camera.clip_from_world, corners, (Colour){235, 80, 20, 255});
}

static void outline_box(const App *app, Canvas *canvas, Box box) {
    vec3s corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = box_corner(box, i);
    if (!box_is_empty(box))
        outline_corners(canvas, app->camera.clip_from_world, corners, WHITE);
}

static void outlines(const App *app, Canvas *canvas) {
    const World *world = app->session.setup.world;
    if (app->frozen)
        outline_frustum(app, canvas);
    if (app->pane == PANE_INSPECT)
        outline_box(app, canvas, inspected_box(app));
    if (app->pane == PANE_EDIT && !app->pointer_on_panel && app->camera.aspect > 0) {
        Hit hit = raycast_cells(world, world_cell_box(world), controls_ray(app));
        outline_box(app, canvas, hit.type != TYPE_AIR ? box_of_cell(hit.cell) : BOX_EMPTY);
    }
}

static void track_pointer(App *app, const Input *input, float scale) {
    KeyState button = input->keys[KEY_MOUSE_LEFT];
    app->pointer = (Pointer){{{input->pointer[0] / scale, input->pointer[1] / scale}},
                             {{input->pressed_at[0] / scale, input->pressed_at[1] / scale}},
                             button.held && !button.released,
                             button.released};
}

Ui chrome_lay_out(App *app, Canvas *canvas, const Input *input) {
    if (input)
        track_pointer(app, input, canvas->font->scale);
    bool pressed = input && input->keys[KEY_MOUSE_LEFT].pressed;
    Ui ui = {.canvas = canvas, .pointer = app->pointer};
    ui.pointer.released &= input && (pressed || app->panel_has_pointer);
    ui.pointer.down &= pressed || app->panel_has_pointer;
    size_t orders = app->order_count;
    Rect room = {MARGIN, MARGIN, canvas->width - MARGIN, canvas->height - MARGIN};
    bool shown = app->session.sim && !app->hide_overlay && !app_is_measuring(app);
    if (shown) {
        outlines(app, canvas);
        if (scene_is_split(app))
            split_draw_divider(app, canvas);
        toolbar(app, &ui, &room);
        if (sim_status(app->session.sim).replaying)
            replay_bar(app, &ui, &room, sim_status(app->session.sim));
        if (app->scene == SCENE_TOUR)
            tour_lay_out_card(app, &ui, &room);
    }
    message_bar(app, &ui, &room);
    if (shown)
        scenes[app->scene].lay_out(app, &ui, &room);
    if ((shown && app->scene != SCENE_MENU && app->scene != SCENE_BENCHMARK) ||
        (!shown && app->pane == PANE_KEYS))
        pane_lay_out(app, &ui, room, input ? input->scroll : 0);
    if (shown && input && scene_is_split(app))
        split_drag_divider(app, &ui, pressed);
    app->order_count = input ? app->order_count : orders;
    app->pointer_on_panel = ui.hovered;
    app->panel_has_pointer = pressed ? ui.grabbed : app->panel_has_pointer;
    return ui;
}
