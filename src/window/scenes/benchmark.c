// `flyweight bench` on the world that is open, with its answer on the screen.
#include "window/scenes/scenes.h"

#include "bench/verdict.h"
#include "modes/modes.h"
#include "report/logs.h"

void benchmark_enter(App *app) {
    enum { SECONDS = 10 };
    g_autoptr(GError) error = NULL;
    if (app_start_trial(app, all_modes, SECONDS, &error))
        return;
    app_notice(app, "%s", error->message);
    app_end_trial(app);
}

bool benchmark_update(App *app, SceneId *next, GError **error) {
    bool measuring = app_is_measuring(app);
    if (measuring)
        app_continue_trial(app);
    bool ok = measuring || app_live(app, error);
    *next = app->trial ? scene_usual_successor(app) : SCENE_EXPLORE;
    return ok;
}

bool benchmark_draw(App *app, GError **error) {
    if (!app_is_measuring(app))
        return explore_draw(app, error);
    const Target *window = &app->session.target;
    renderer_clear(window, app->session.setup.world->sky); // in case the window has grown
    target_copy_columns(window, &app->trial->backdrop, 0, window->width);
    return true;
}

bool benchmark_save(App *app, GError **error) {
    if (!app->trial)
        return true;
    g_autofree char *folder = app_output_path(app, "bench-", "");
    RunInfo run = session_run_info(&app->trial->bench.plan, &app->source, app->options);
    g_autofree char *command = g_strdup_printf("flyweight bench --size %dx%d --shading %s",
                                               app->trial->target.width, app->trial->target.height,
                                               shading_names[app->trial->setup.settings.shading]);
    run.folder = folder;
    run.command_start = command;
    if (!bench_save(&run, &app->trial->bench.result, error))
        return false;
    app_notice(app, "Wrote %s/report.html", folder);
    return true;
}

static void bar(Ui *ui, const ModeResult *row, const ModeResult *base, double longest_ms) {
    enum { NAME = 84, FIGURES = 290 };
    Rect box = ui_take(ui, 21);
    float y = box.bottom - 6, from = box.left + NAME, to = box.right - FIGURES;
    canvas_text(ui->canvas, box.left, y, (Pen){.size = TEXT_BODY, .colour = BRIGHT}, row->name);
    if (row->skipped || !base) {
        canvas_text(ui->canvas, from, y, (Pen){TEXT_SMALL, DIM, .room = box.right - from},
                    row->skipped ? row->skipped : "");
        return;
    }
    double ms = frames_typical(&row->frames).value;
    canvas_box(
        ui->canvas,
        (Rect){from, box.top + 3, glm_lerp(from + 1, to, (float)(ms / longest_ms)), box.bottom - 3},
        row->mode->call_per_object ? ORANGE : BLUE);
    Interval ratio = frames_ratio(&row->frames, &base->frames);
    canvas_text(ui->canvas, to + 76, y, (Pen){TEXT_BODY, BRIGHT, .align = 1}, text_ms(ms).text);
    if (row != base)
        canvas_text(ui->canvas, to + 96, y, (Pen){.size = TEXT_BODY, .colour = DIM},
                    ratio_shows_difference(ratio) ? phrase_interval(ratio, "\u00d7").text
                                                  : "no measurable difference");
}

void benchmark_lay_out(App *app, Ui *ui, Rect *room) {
    enum { WIDTH = 740 };
    if (!app->trial)
        return;
    const BenchResult *result = &app->trial->bench.result;
    const ModeResult *base = verdict_baseline(result);
    g_autoptr(GPtrArray) verdict = verdict_of(result);
    const char *answer = verdict->len > 0 ? verdict->pdata[0] : "No mode fits the memory budget.";
    const char *caution = result->warnings->len > 0 ? result->warnings->pdata[0] : "";
    float width = WIDTH - 2 * PADDING;
    float height = 108 + 21 * (float)result->mode_count +
                   ui_paragraph_height(ui, TEXT_LARGE, width, answer) +
                   fmaxf(15, ui_paragraph_height(ui, TEXT_SMALL, width, caution));
    float x = (room->left + room->right - WIDTH) / 2,
          y = fmaxf(room->top, (room->top + room->bottom - height) / 2);
    ui_panel(ui, (Rect){x, y, x + WIDTH, y + height});
    ui_paragraph(ui, TEXT_LARGE, BLUE, answer);
    ui->y += GAP;
    ui_row(ui, "A typical frame", "against %s, with 95%% intervals", base ? base->name : "nothing");
    double longest_ms = 0;
    for (size_t i = 0; i < result->mode_count; i++)
        longest_ms = fmax(longest_ms, frames_typical(&result->modes[i].frames).value);
    ui->y += GAP;
    for (size_t i = 0; i < result->mode_count; i++)
        bar(ui, &result->modes[i], base, longest_ms);
    ui->y += GAP;
    ui_paragraph(ui, TEXT_SMALL, CAUTION, caution);
    ui->y += 2 * GAP;
    Rect row = ui_take(ui, BUTTON_HEIGHT + 6);
    chrome_button(app, ui, ui_part(row, 2, 4), "Save the report", false, "save-report", 0);
    chrome_button(app, ui, ui_part(row, 3, 4), "Back", true, "benchmark", 0);
}
