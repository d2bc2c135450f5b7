// Steps through a frame. The mode draws as it always does; its later draw calls are dropped on the
// way to the driver, and the calls around the last one that is let through are written down.
#include "window/panes/panes.h"

#include "gfx/trace.h"

enum { LINES_AHEAD = 5 };

static double frame_calls(const App *app) {
    return (double)app->toggle.figures[app->toggle.active].draw_calls;
}

int stepper_calls_shown(const App *app) {
    return (int)fmin(app->stepper.calls, frame_calls(app));
}

void stepper_play(App *app) {
    Stepper *stepper = &app->stepper;
    stepper->playing = !stepper->playing;
    if (stepper->playing && stepper->calls >= frame_calls(app))
        stepper->calls = 0;
}

// It starts slowly enough to follow, and speeds up so as to reach the end of any frame.
void stepper_advance(App *app) {
    Stepper *stepper = &app->stepper;
    if (!stepper->playing || !app->toggle.ready[app->toggle.active])
        return;
    stepper->calls += fmin(app->elapsed_seconds, 0.25) * fmax(1.5, 0.7 * stepper->calls);
    stepper->playing = stepper->calls < frame_calls(app);
}

G_GNUC_PRINTF(4, 0)
static void hear(void *context, const char *name, bool draws, const char *format,
                 va_list arguments) {
    Stepper *stepper = context;
    uint64_t shown = stepper->last_shown;
    // With none let through, what has happened is all that leads up to the first.
    bool happened = stepper->seen < shown || (shown == 0 && stepper->seen == 0 && !draws);
    bool nearby =
        stepper->seen + STEPPER_LINES >= shown && stepper->count - stepper->at < LINES_AHEAD;
    stepper->seen += draws;
    if (!nearby)
        return;
    if (happened && stepper->count == STEPPER_LINES - LINES_AHEAD)
        memmove(stepper->lines[0], stepper->lines[1], --stepper->count * sizeof stepper->lines[0]);
    trace_format(name, format, arguments, stepper->lines[stepper->count++],
                 sizeof stepper->lines[0]);
    stepper->at = happened ? stepper->count : stepper->at;
}

void stepper_before_draw(App *app, Renderer *renderer) {
    Stepper *stepper = &app->stepper;
    renderer->max_calls = app->pane == PANE_CALLS ? (uint64_t)stepper->calls : UINT64_MAX;
    if (app->pane != PANE_CALLS || renderer != app_renderer(app))
        return;
    stepper->seen = stepper->count = stepper->at = 0;
    stepper->last_shown = stepper_calls_shown(app);
    trace_start(hear, stepper);
}

void stepper_after_draw(App *app, Renderer *renderer) {
    if (app->pane == PANE_CALLS && renderer == app_renderer(app))
        trace_stop();
}

void calls_lay_out(App *app, Ui *ui) {
    const Stepper *stepper = &app->stepper;
    int all = (int)frame_calls(app), shown = stepper_calls_shown(app);
    char heading[80];
    g_snprintf(heading, sizeof heading, "Draw call %s of %s", text_count(shown).text,
               text_count(all).text);
    ui_heading(ui, heading);
    float share = (float)shown / (float)MAX(1, all);
    if (ui_slider(ui, ui_take(ui, 22), &share))
        app_order(app, "show-calls", share < 1 ? (int)round((double)share * all) : INT32_MAX);
    ui->y += 4;
    Rect row = ui_take(ui, BUTTON_HEIGHT);
    chrome_button(app, ui, ui_part(row, 0, 5), "None", false, "show-calls", 0);
    chrome_button(app, ui, ui_part(row, 1, 5), "- 1", false, "show-calls", shown - 1);
    chrome_button(app, ui, ui_part(row, 2, 5), stepper->playing ? "Pause" : "Play", true,
                  "play-calls", 0);
    chrome_button(app, ui, ui_part(row, 3, 5), "+ 1", false, "show-calls", shown + 1);
    chrome_button(app, ui, ui_part(row, 4, 5), "All", false, "show-calls", INT32_MAX);
    ui->y += 10;
    // The oldest lines give way, so that the latest call is always in sight.
    size_t fitting = (size_t)fmaxf(LINES_AHEAD + 2, (app->pane_floor - ui->y - PADDING) / 14);
    for (size_t i = stepper->count - MIN(stepper->count, fitting); i < stepper->count; i++) {
        bool draws = strstr(stepper->lines[i], "Draw") != NULL;
        Rect box = ui_take(ui, 14);
        if (i + 1 == stepper->at)
            canvas_box(ui->canvas, (Rect){box.left - GAP, box.top, box.right + GAP, box.bottom},
                       faded(ORANGE, 50));
        Colour colour = faded(draws ? ORANGE : BRIGHT, i < stepper->at ? 255 : 90);
        canvas_text(ui->canvas, box.left, box.bottom - 3.5f,
                    (Pen){TEXT_CODE, colour, .room = box.right - box.left + GAP},
                    stepper->lines[i]);
    }
}
