// Runs `flyweight bench` on the open world, and shows the result.
#include "window/scenes/scenes.h"

#include "bench/verdict.h"

static void enter(G_GNUC_UNUSED void *state, G_GNUC_UNUSED const Snapshot *now, Commands *out) {
    commands_add(out, CMD_MEASURE, MEASURE_ALL_MODES);
}

// If the measurement has failed, a notice already says why.
static void update(G_GNUC_UNUSED void *state, const Snapshot *now, Commands *out) {
    if (!now->measuring && !now->results[MEASURE_ALL_MODES])
        commands_add(out, CMD_TOGGLE_SCENE, SCENE_BENCHMARK);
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
                    ratio_shows_difference(ratio) ? interval_text(ratio, "\u00d7").text
                                                  : "no measurable difference");
}

static void lay_out(G_GNUC_UNUSED void *state, const Snapshot *now, Ui *ui, Commands *out) {
    float outer = fminf(740, ui->room.right - ui->room.left);
    const BenchResult *result = now->results[MEASURE_ALL_MODES];
    if (!result)
        return;
    const ModeResult *base = verdict_baseline(result);
    g_autoptr(GPtrArray) verdict = verdict_of(result);
    const char *answer = verdict->len > 0 ? verdict->pdata[0] : "No mode fits the memory budget.";
    const char *caution = result->warnings->len > 0 ? result->warnings->pdata[0] : "";
    float width = outer - 2 * PADDING;
    float height = 108 + 21 * (float)result->mode_count +
                   ui_paragraph_height(ui, TEXT_LARGE, width, answer) +
                   fmaxf(15, ui_paragraph_height(ui, TEXT_SMALL, width, caution));
    float x = (ui->room.left + ui->room.right - outer) / 2,
          y = fmaxf(ui->room.top, (ui->room.top + ui->room.bottom - height) / 2);
    ui_panel(ui, (Rect){x, y, x + outer, y + height});
    ui_paragraph(ui, TEXT_LARGE, BLUE, answer);
    ui->y += GAP;
    ui_row(ui, "A typical frame", "compared with %s, with 95%% intervals",
           base ? base->name : "nothing");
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
    button_at(ui, out, ui_part(row, 1, 3), (Button){"Save the report", .kind = CMD_SAVE_REPORT});
    button_at(ui, out, ui_part(row, 2, 3),
              (Button){"Back", CMD_TOGGLE_SCENE, SCENE_BENCHMARK, true});
}

const Component benchmark_scene = {"benchmark", .enter = enter, .update = update,
                                   .lay_out = lay_out};
