// Steps through a frame, one draw call at a time. The mode draws as usual, but its later draw calls
// do not reach the driver. The pane lists the GL calls around the last draw call that does.
#include "window/panes/panes.h"

typedef struct {
    bool playing;
    double position; // in draw calls, while playing
} Calls;

static int calls_in_frame(const Snapshot *now) {
    return (int)now->view->toggle.figures[now->view->toggle.active].draw_calls;
}

static int calls_shown(const Snapshot *now) {
    return MIN(now->view->max_calls, calls_in_frame(now));
}

static void enter(void *state, G_GNUC_UNUSED const Snapshot *now, G_GNUC_UNUSED Commands *out) {
    *(Calls *)state = (Calls){0};
}

static void stop_at(Calls *calls, int count, Commands *out) {
    calls->playing = false;
    commands_add(out, CMD_SHOW_CALLS, count);
}

static bool handle(void *state, const Snapshot *now, Command command, Commands *out) {
    Calls *calls = state;
    if (now->pane != PANE_CALLS || (command.kind != CMD_STEP && command.kind != CMD_PLAY))
        return false;
    if (command.kind == CMD_STEP) {
        stop_at(calls, calls_shown(now) + command.argument, out);
    } else {
        calls->playing = !calls->playing;
        calls->position = calls_shown(now) < calls_in_frame(now) ? calls_shown(now) : 0;
    }
    return true;
}

// Playing starts slowly enough to follow, and speeds up so that it reaches the end of any frame.
static void update(void *state, const Snapshot *now, Commands *out) {
    Calls *calls = state;
    if (!calls->playing || !now->view->toggle.ready[now->view->toggle.active])
        return;
    calls->position += fmin(now->elapsed_seconds, 0.25) * fmax(1.5, 0.7 * calls->position);
    calls->playing = calls->position < calls_in_frame(now);
    commands_add(out, CMD_SHOW_CALLS, (int)calls->position);
}

// If there is too little room, the oldest lines are left out.
static void list_calls(Ui *ui, const CallCapture *capture) {
    enum { HEIGHT = 14 };
    size_t fitting =
        (size_t)fmaxf(CAPTURE_LINES_AHEAD + 2, (ui->room.bottom - ui->y - PADDING) / HEIGHT);
    for (size_t i = capture->count - MIN(capture->count, fitting); i < capture->count; i++) {
        bool draws = strstr(capture->lines[i], "Draw") != NULL;
        Rect box = ui_take(ui, HEIGHT);
        if (i + 1 == capture->done)
            canvas_box(ui->canvas, (Rect){box.left - GAP, box.top, box.right + GAP, box.bottom},
                       faded(ORANGE, 50));
        Colour colour = faded(draws ? ORANGE : BRIGHT, i < capture->done ? 255 : 90);
        canvas_text(ui->canvas, box.left, box.bottom - 3.5f,
                    (Pen){TEXT_CODE, colour, .room = box.right - box.left + GAP},
                    capture->lines[i]);
    }
}

static void lay_out(void *state, const Snapshot *now, Ui *ui, Commands *out) {
    Calls *calls = state;
    int all = calls_in_frame(now), shown = calls_shown(now);
    g_autofree char *heading =
        g_strdup_printf("Draw call %s of %s", text_count(shown).text, text_count(all).text);
    ui_heading(ui, heading);
    float share = (float)shown / (float)MAX(1, all);
    if (ui_slider(ui, ui_take(ui, 22), "calls slider", &share))
        stop_at(calls, share < 1 ? (int)round((double)share * all) : INT32_MAX, out);
    ui->y += 4;
    Rect row = ui_take(ui, BUTTON_HEIGHT);
    const char *labels[] = {"None", "- 1", NULL, "+ 1", "All"};
    const int counts[] = {0, shown - 1, 0, shown + 1, INT32_MAX};
    for (int i = 0; i < 5; i++)
        if (labels[i] && ui_button(ui, ui_part(row, i, 5), labels[i], false))
            stop_at(calls, counts[i], out);
    button_at(ui, out, ui_part(row, 2, 5),
              (Button){calls->playing ? "Pause" : "Play", CMD_PLAY, .lit = true});
    ui->y += 10;
    list_calls(ui, &now->view->calls);
}

const Component calls_pane = {
    "Calls",           440, sizeof(Calls), .enter = enter, .update = update, .handle = handle,
    .lay_out = lay_out};
