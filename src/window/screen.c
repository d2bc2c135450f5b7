#include "window/screen.h"

#include "ui/outline.h"
#include "window/panes/panes.h"
#include "window/scenes/scenes.h"

static const float BAR_HEIGHT = 34, WIDEST_BAR = 900;

Screen screen_new(void) {
    Screen screen = {.scrolled_pane = PANE_NONE};
    for (SceneId id = 0; id < SCENES; id++)
        screen.scene_states[id] = g_malloc0(scenes[id]->state_size);
    for (PaneId id = 0; id < PANES; id++)
        screen.pane_states[id] = g_malloc0(panes[id]->state_size);
    return screen;
}

void screen_forget_world(Screen *screen) {
    for (PaneId id = 0; id < PANES; id++)
        if (panes[id]->forget_world)
            panes[id]->forget_world(screen->pane_states[id]);
}

void screen_clear(Screen *screen) {
    screen_forget_world(screen);
    for (SceneId id = 0; id < SCENES; id++)
        g_free(screen->scene_states[id]);
    for (PaneId id = 0; id < PANES; id++)
        g_free(screen->pane_states[id]);
}

void screen_update(Screen *screen, const Snapshot *now, Commands *out) {
    if (now->pane != PANE_NONE && panes[now->pane]->update)
        panes[now->pane]->update(screen->pane_states[now->pane], now, out);
    if (scenes[now->scene]->update)
        scenes[now->scene]->update(screen->scene_states[now->scene], now, out);
}

bool screen_handle(Screen *screen, const Snapshot *now, Command command, Commands *out) {
    const Component *scene = scenes[now->scene];
    bool taken =
        scene->handle && scene->handle(screen->scene_states[now->scene], now, command, out);
    for (PaneId id = 0; !taken && id < PANES; id++)
        taken = panes[id]->handle && panes[id]->handle(screen->pane_states[id], now, command, out);
    return taken;
}

static void button_bar(Ui *ui, const Button *buttons, size_t count, Commands *out) {
    float width = 4;
    for (size_t i = 0; i < count; i++)
        width += ui_button_width(ui, buttons[i].label) + 4;
    Rect bar = ui_bar(ui, width, BAR_HEIGHT), box = {0, bar.top + 4, bar.left, bar.bottom - 4};
    for (size_t i = 0; i < count; i++) {
        box.left = box.right + 4;
        box.right = box.left + ui_button_width(ui, buttons[i].label);
        button_at(ui, out, box, buttons[i]);
    }
}

static void toolbar(const Snapshot *now, Ui *ui, Commands *out) {
    Button buttons[PANES + 4] = {{"Flip", .kind = CMD_FLIP},
                                 {"Side by side", CMD_TOGGLE_SCENE, SCENE_SPLIT, now->view->split}};
    size_t count = 2;
    for (PaneId id = 0; id < PANES; id++)
        buttons[count++] = (Button){panes[id]->name, CMD_TOGGLE_PANE, id, now->pane == id};
    buttons[count++] = (Button){"Tour", CMD_TOGGLE_SCENE, SCENE_TOUR, now->scene == SCENE_TOUR};
    buttons[count++] = (Button){"Menu", CMD_TOGGLE_SCENE, SCENE_MENU, now->scene == SCENE_MENU};
    size_t top_row = overlay_is_narrow(now->width, now->height) ? count / 2 : 0;
    button_bar(ui, buttons + top_row, count - top_row, out);
    if (top_row > 0)
        button_bar(ui, buttons, top_row, out);
}

static void replay_bar(SimStatus status, Ui *ui, Commands *out) {
    Rect box = ui_bar(ui, 660, BAR_HEIGHT),
         buttons = {box.left + 4, box.top + 4, box.left + 220, box.bottom - 4};
    button_row(
        ui, out, buttons, 3,
        (Button[]){{"Start", CMD_SEEK, .argument = 0},
                   {"Back 5 s", CMD_SEEK, .argument = (int)status.tick - 5 * TICKS_PER_SECOND},
                   {status.paused ? "Play" : "Pause", CMD_ACTION, ACTION_TOGGLE_PAUSE, true}});
    float share = (float)status.tick / (float)MAX(1, status.last_tick);
    if (ui_slider(ui, (Rect){buttons.right + GAP, box.top, box.right - 130, box.bottom},
                  "replay slider", &share))
        commands_add(out, CMD_SEEK, (int)((double)share * status.last_tick));
    char time[48];
    g_snprintf(time, sizeof time, "%.1f of %.1f s", status.seconds,
               (double)status.last_tick / TICKS_PER_SECOND);
    canvas_text(ui->canvas, ui->right, box.top + 21.5f, (Pen){TEXT_BODY, BRIGHT, .align = 1}, time);
}

static void text_bar(Ui *ui, Colour colour, const char *text) {
    float width = fminf(canvas_text_width(ui->canvas, TEXT_BODY, text) + 1,
                        fminf(WIDEST_BAR, ui->room.right - ui->room.left) - 2 * PADDING);
    float height = fminf(ui_paragraph_height(ui, TEXT_BODY, width, text), 4 * LINE);
    Rect box = ui_bar(ui, width + 2 * PADDING, height + 14);
    ui->y = box.top + 7;
    ui->canvas->clip_bottom = box.bottom - 7;
    ui_paragraph(ui, TEXT_BODY, colour, text);
    ui->canvas->clip_bottom = INFINITY;
}

static void progress_bar(Ui *ui, const char *text, float progress) {
    Rect box = ui_bar(ui, 320, BAR_HEIGHT),
         bar = {ui->left, box.bottom - 9, ui->right, box.bottom - 6};
    canvas_text(ui->canvas, (box.left + box.right) / 2, box.top + 19,
                (Pen){TEXT_BODY, BRIGHT, .align = 0.5f}, text);
    canvas_box(ui->canvas, bar, faded(DIM, 70));
    bar.right = glm_lerp(bar.left, bar.right, glm_clamp_zo(progress));
    canvas_box(ui->canvas, bar, BLUE);
}

static void offer_bar(const char *name, Ui *ui, Commands *out) {
    g_autofree char *text = g_strconcat("You have unsaved edits to ", name, NULL);
    Rect box = ui_bar(ui, 660, BAR_HEIGHT),
         buttons = {box.right - 240, box.top + 4, box.right - 4, box.bottom - 4};
    canvas_text(ui->canvas, ui->left, box.top + 21.5f,
                (Pen){TEXT_BODY, CAUTION, .room = buttons.left - ui->left - GAP}, text);
    button_row(ui, out, buttons, 3,
               (Button[]){{"Restore", CMD_ANSWER, OFFER_RESTORE, true},
                          {"Later", CMD_ANSWER, .argument = OFFER_LATER},
                          {"Discard", CMD_ANSWER, .argument = OFFER_DISCARD}});
}

// Only the most urgent message is shown.
static void message_bar(const Snapshot *now, Ui *ui, Commands *out) {
    if (now->measuring)
        button_at(ui, out, ui_bar(ui, 100, BAR_HEIGHT), (Button){"Cancel", .kind = CMD_CLOSE});
    if (*now->busy)
        progress_bar(ui, now->busy, now->progress);
    else if (now->notice)
        text_bar(ui, BRIGHT, now->notice);
    else if (now->view->shader_error)
        text_bar(ui, ORANGE, now->view->shader_error);
    else if (*now->offer && !now->overlay_hidden && now->scene <= SCENE_SPLIT)
        offer_bar(now->offer, ui, out);
}

static void outlines(const Screen *screen, const Snapshot *now, Canvas *canvas) {
    const Viewport *view = now->view;
    if (view->frozen)
        outline_frustum(canvas, &view->camera, &view->frozen_camera, (Colour){235, 80, 20, 255});
    if (now->pane == PANE_NONE || !panes[now->pane]->highlight)
        return;
    Ray ray = snapshot_ray(now, screen->pointer.at);
    Box box = panes[now->pane]->highlight(screen->pane_states[now->pane], now,
                                          screen->controls.on_panel ? NULL : &ray);
    if (!box_is_empty(box))
        outline_box(canvas, &view->camera, box, WHITE);
}

static void draw_divider(Canvas *canvas, float share) {
    float x = share * canvas->width, middle = canvas->height * 0.45f;
    canvas_box(canvas, (Rect){x - 1, 0, x + 1, canvas->height}, BRIGHT);
    canvas_rounded_box(canvas, (Rect){x - 14, middle - 18, x + 14, middle + 18}, faded(PANEL, 255));
    canvas_box(canvas, (Rect){x - 7, middle - 8, x - 3, middle + 8}, ORANGE);
    canvas_box(canvas, (Rect){x + 3, middle - 8, x + 7, middle + 8}, BLUE);
}

static void drag_divider(Screen *screen, const Snapshot *now, Ui *ui, bool pressed, Commands *out) {
    enum { REACH = 14 };
    float distance = fabsf(ui->pointer.pressed_at.x - now->view->divider * now->width);
    if (pressed)
        screen->divider_held = !ui->grabbed && distance <= REACH;
    ui->grabbed |= screen->divider_held;
    if (screen->divider_held && (ui->pointer.down || ui->pointer.released))
        commands_push(out, (Command){CMD_DIVIDER, .share = ui->pointer.at.x / now->width});
}

// The panel gets the height that the pane needed in the last layout. A taller pane scrolls.
static void lay_out_pane(Screen *screen, const Snapshot *now, Ui *ui, const Input *input,
                         Commands *out) {
    enum { POINTS_PER_NOTCH = 45 };
    Canvas *canvas = ui->canvas;
    Rect room = ui->room, box = {fmaxf(room.left, room.right - panes[now->pane]->width), room.top,
                                 room.right, fminf(room.bottom, room.top + screen->pane_height)};
    float height = box.bottom - box.top, hidden = fmaxf(0, screen->pane_height - height);
    ui_panel(ui, box);
    if (input && rect_holds(box, ui->pointer.at))
        screen->pane_scroll -= input->scroll * POINTS_PER_NOTCH;
    if (input && ui_handle(ui, box)) // a finger scrolls by dragging
        screen->pane_scroll -= input->keys[KEY_MOUSE_LEFT].drag.y / canvas->font->scale;
    screen->pane_scroll = glm_clamp(screen->pane_scroll, 0, hidden);
    if (hidden > 0 && isfinite(hidden)) {
        float scale = (height - 2 * GAP) / screen->pane_height,
              top = box.top + GAP + scale * screen->pane_scroll;
        canvas_box(canvas, (Rect){box.right - 6, top, box.right - 3, top + scale * height}, DIM);
    }
    canvas->clip_top = box.top + 4;
    canvas->clip_bottom = box.bottom - 4;
    ui->y -= screen->pane_scroll;
    panes[now->pane]->lay_out(screen->pane_states[now->pane], now, ui, out);
    screen->pane_height = ui->y + screen->pane_scroll + PADDING - box.top;
    canvas->clip_top = 0;
    canvas->clip_bottom = INFINITY;
}

static void lay_out_panels(Screen *screen, const Snapshot *now, Ui *ui, const Input *input,
                           Commands *out) {
    const Component *scene = scenes[now->scene];
    void *state = screen->scene_states[now->scene];
    bool shown = now->world && !now->overlay_hidden && !now->measuring;
    if (shown) {
        outlines(screen, now, ui->canvas);
        if (now->view->split)
            draw_divider(ui->canvas, now->view->divider);
        toolbar(now, ui, out);
        if (now->sim.replaying)
            replay_bar(now->sim, ui, out);
        if (scene->lay_out_bar)
            scene->lay_out_bar(state, now, ui, out);
    }
    message_bar(now, ui, out);
    if (shown)
        scene->lay_out(state, now, ui, out);
    if (now->pane != screen->scrolled_pane) {
        screen->scrolled_pane = now->pane;
        screen->pane_scroll = 0;
        screen->pane_height = INFINITY;
    }
    if (shown ? now->pane != PANE_NONE && scene_has_panes(now->scene) : now->pane == PANE_KEYS)
        lay_out_pane(screen, now, ui, input, out);
}

Ui screen_lay_out(Screen *screen, const Snapshot *now, Canvas *canvas, const Input *input,
                  Commands *out) {
    Controls *controls = &screen->controls;
    g_autoptr(GArray) ignored = commands_new();
    KeyState button = input ? input->keys[KEY_MOUSE_LEFT] : (KeyState){0};
    controls->scale = canvas->font->scale;
    if (input)
        screen->pointer = (Pointer){glms_vec2_divs(input->pointer, controls->scale),
                                    glms_vec2_divs(input->pressed_at, controls->scale),
                                    .down = button.held && !button.released};
    Ui ui = ui_begin(canvas, screen->pointer);
    bool for_panels = button.pressed || controls->pressed_on_panel;
    ui.pointer.down &= for_panels;
    ui.pointer.released = button.released && for_panels;
    lay_out_panels(screen, now, &ui, input, input ? out : ignored);
    controls->on_panel = ui.hovered;
    if (!input)
        return ui;
    if (now->view->split && !now->overlay_hidden)
        drag_divider(screen, now, &ui, button.pressed, out);
    if (button.pressed)
        controls->pressed_on_panel = ui.grabbed;
    controls_read(controls, input, now, out);
    return ui;
}
