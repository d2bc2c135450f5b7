#include "window/panes/panes.h"

static void views_lay_out(App *app, Ui *ui) {
    ui_heading(ui, "See how it is drawn");
    for (DebugView debug_view = 0; debug_view < DEBUG_VIEWS; debug_view++) {
        chrome_button(app, ui, ui_take(ui, BUTTON_HEIGHT), debug_views[debug_view].label,
                      app->debug_view == debug_view, "view", (int)debug_view);
        ui->y += 4;
    }
    ui_paragraph(ui, TEXT_BODY, BRIGHT, debug_views[app->debug_view].legend);
    ui->y += PADDING;
    chrome_button(app, ui, ui_take(ui, BUTTON_HEIGHT), "Freeze the camera", app->frozen, "freeze",
                  0);
    ui->y += 4;
    ui_paragraph(ui, TEXT_SMALL, DIM,
                 "culled and lod go on drawing only what the frozen camera sees. Zoom in, freeze, "
                 "and then fly around to see what they leave out.");
    ui->y += PADDING;
    Rect row = ui_take(ui, BUTTON_HEIGHT);
    chrome_button(app, ui, ui_part(row, 0, 2), "Reset the camera", false, "home", 0);
    chrome_button(app, ui, ui_part(row, 1, 2), "Screenshot", false, "screenshot", 0);
}

static void key_row(const App *app, Ui *ui, Order order) {
    enum { KEYS_WIDTH = 150 };
    char keys[96], help[96];
    bindings_describe(&app->bindings, order, keys, sizeof keys);
    if (!*keys)
        return;
    const Verb *verb = order.verb;
    g_snprintf(help, sizeof help, "%s %s", verb->help,
               verb->variant ? verb->variant(order.argument) : "");
    float top = ui->y, left = ui->left, right = ui->right;
    ui->right = left + KEYS_WIDTH - GAP;
    ui_paragraph(ui, TEXT_SMALL, BLUE, keys);
    ui->right = right;
    canvas_text(ui->canvas, left + KEYS_WIDTH, top + 11.25f,
                (Pen){TEXT_SMALL, BRIGHT, .room = right - left - KEYS_WIDTH}, help);
}

static void keys_lay_out(App *app, Ui *ui) {
    ui_heading(ui, "Keys (scroll for more)");
    if (app->bindings_complaint)
        ui_paragraph(ui, TEXT_SMALL, CAUTION, app->bindings_complaint);
    for (const Verb *verb = verbs; verb->help; verb++)
        for (int i = 0; verb->variant ? verb->variant(i) != NULL : i == 0; i++)
            key_row(app, ui, (Order){verb, verb->variant ? i : verb->argument});
    g_autofree char *path = bindings_path();
    g_autofree char *note = g_strdup_printf(
        "Drop a file on the window to open it. To change these keys, write %s", path);
    ui->y += GAP;
    ui_paragraph(ui, TEXT_SMALL, DIM, note);
}

const Pane panes[PANES] = {
    [PANE_LADDER] = {"ladder", "Ladder", 350, ladder_lay_out},
    [PANE_VIEWS] = {"views", "Views", 310, views_lay_out},
    [PANE_CALLS] = {"calls", "Calls", 440, calls_lay_out},
    [PANE_INSPECT] = {"inspect", "Inspect", 370, inspect_lay_out},
    [PANE_SHADER] = {"shader", "Shader", 700, shader_lay_out},
    [PANE_EDIT] = {"edit", "Edit", 310, edit_lay_out},
    [PANE_KEYS] = {"keys", "Keys", 420, keys_lay_out},
};

void pane_open(App *app, PaneId pane) {
    if (pane == app->pane)
        return;
    if (pane != PANE_NONE && (app->scene == SCENE_MENU || app->scene == SCENE_BENCHMARK))
        app->wish = SCENE_EXPLORE;
    app->hide_overlay &= pane == PANE_NONE || pane == PANE_KEYS;
    app->pane = pane;
    app->pane_scroll = 0;
    app->pane_height = INFINITY;
    app->stepper = (Stepper){.calls = INT32_MAX};
    app_skip_timing(app);
}

float pane_width(PaneId pane, float window_width) {
    return fminf(panes[pane].width, window_width - OVERLAY_RIGHT - GAP - MARGIN);
}

bool pane_crowds_the_world(PaneId pane, float window_width) {
    enum { MIN_FREE = 200 };
    return pane != PANE_NONE &&
           window_width - OVERLAY_RIGHT - pane_width(pane, window_width) < MIN_FREE;
}

// Its background is as high as its contents were at the last layout.
void pane_lay_out(App *app, Ui *ui, Rect room, float wheel) {
    enum { POINTS_A_NOTCH = 45 };
    if (app->pane == PANE_NONE)
        return;
    Canvas *canvas = ui->canvas;
    Rect box = {fmaxf(room.left, room.right - panes[app->pane].width), room.top, room.right,
                fminf(room.bottom, room.top + app->pane_height)};
    float height = box.bottom - box.top, hidden = fmaxf(0, app->pane_height - height);
    ui_panel(ui, box);
    if (rect_holds(box, ui->pointer.at))
        app->pane_scroll -= wheel * POINTS_A_NOTCH;
    app->pane_scroll = glm_clamp(app->pane_scroll, 0, hidden);
    if (hidden > 0 && isfinite(hidden)) {
        float track = height - 2 * GAP,
              top = box.top + GAP + track * app->pane_scroll / app->pane_height;
        canvas_box(
            canvas,
            (Rect){box.right - 6, top, box.right - 3, top + track * height / app->pane_height},
            DIM);
    }
    canvas->clip_top = box.top + 4;
    canvas->clip_bottom = box.bottom - 4;
    ui->y -= app->pane_scroll;
    app->pane_floor = room.bottom;
    panes[app->pane].lay_out(app, ui);
    app->pane_height = ui->y + app->pane_scroll + PADDING - box.top;
    canvas->clip_top = 0;
    canvas->clip_bottom = INFINITY;
}
