#include "ui/overlay.h"

#include "base/text.h"

#include <stdio.h>

static const float BAR_WIDTH = 3, GRAPH_HEIGHT = 44;
static const float LEFT = 26, RIGHT = 338; // the edges of the panel's contents
static const float COLUMN_ENDS[SIDES] = {184, 272}, COLUMN_WIDTH = 86;

static Colour colour_of(Side side) {
    return side == SIDE_MANY ? ORANGE : BLUE;
}

float overlay_scale(int width, int height, float wanted) {
    static const float WIDE_HEIGHT = 560, NARROW_WIDTH = 484, NARROW_HEIGHT = 700,
                       LARGEST_HEIGHT = 780;
    float fits = fminf((float)width / WIDE_WIDTH, (float)height / WIDE_HEIGHT);
    float scale = fminf(fmaxf(wanted, (float)height / LARGEST_HEIGHT), fits);
    float fits_narrow = fminf((float)width / NARROW_WIDTH, (float)height / NARROW_HEIGHT);
    scale = fmaxf(scale, fminf(wanted, fits_narrow));
    // The scale changes in steps, because the font must be baked again for each new scale.
    return CLAMP(floorf(scale * 8) / 8, 0.5f, 6);
}

static ShortText as_count(double value) {
    return text_count((uint64_t)value);
}

static ShortText as_bytes(double value) {
    return text_bytes((uint64_t)value);
}

static ShortText with_unit(double value, const char *unit) {
    ShortText text = text_number(value);
    g_strlcat(text.text, unit, sizeof text.text);
    return text;
}

typedef struct {
    const char *label;
    ShortText (*show)(double value);
    double values[SIDES];
} TableRow;

static void table_row(Canvas *canvas, const Readout *readout, float y, const TableRow *row) {
    canvas_text(canvas, LEFT, y, (Pen){.size = TEXT_BODY, .colour = DIM}, row->label);
    bool stale = row->show == text_ms && readout->sides[!readout->active].stale;
    if (readout->partial && row->show == text_ms) {
        canvas_text(canvas, RIGHT + 4, y, (Pen){TEXT_SMALL, DIM, .align = 1},
                    "not timed while stepping");
        return;
    }
    for (Side side = 0; side < SIDES; side++) {
        Pen pen = {TEXT_BODY, side == readout->active ? BRIGHT : faded(DIM, stale ? 90 : 255),
                   .align = 1};
        canvas_text(canvas, COLUMN_ENDS[side] - 5, y, pen,
                    row->values[side] > 0 || (side == readout->active && row->show != text_ms)
                        ? row->show(row->values[side]).text
                        : "-");
    }
    // The ratio is the larger value over the smaller, in the colour of the side that costs more.
    Side larger = row->values[SIDE_MANY] >= row->values[SIDE_ONE] ? SIDE_MANY : SIDE_ONE;
    double max = row->values[larger], min = row->values[!larger];
    if (min > 0 && stale) { // times of two different views have no ratio
        canvas_text(canvas, RIGHT + 4, y, (Pen){TEXT_SMALL, CAUTION, .align = 1}, "Flip to see");
    } else if (min > 0) {
        Pen pen = {TEXT_BODY, max == min ? DIM : colour_of(larger), .align = 1};
        canvas_text(canvas, RIGHT + 4, y, pen,
                    max == min ? "same" : with_unit(max / min, "\u00d7").text);
    }
}

enum { TABLE_ROWS = 7 };

static void table(Canvas *canvas, const Readout *readout, float y) {
    const SideFigures *many = &readout->sides[SIDE_MANY], *one = &readout->sides[SIDE_ONE];
    TableRow frame = {"frame", text_ms, {many->frame_ms, one->frame_ms}};
    TableRow submit = {"submit", text_ms, {many->submit_ms, one->submit_ms}};
    const TableRow rows[TABLE_ROWS] = {
        {"draw calls", as_count, {(double)many->draw_calls, (double)one->draw_calls}},
        readout->rate == RATE_FREE ? frame : submit,
        readout->rate == RATE_FREE ? submit : frame,
        {"objects", as_count, {(double)many->objects, (double)one->objects}},
        {"triangles", as_count, {(double)many->triangles, (double)one->triangles}},
        {"CPU bytes", as_bytes, {(double)many->cpu_bytes, (double)one->cpu_bytes}},
        {"GPU bytes", as_bytes, {(double)many->gpu_bytes, (double)one->gpu_bytes}},
    };
    float end = COLUMN_ENDS[readout->active];
    canvas_rounded_box(canvas,
                       (Rect){end - COLUMN_WIDTH + 2, y - 17, end + 2, y + TABLE_ROWS * LINE + 9},
                       faded(colour_of(readout->active), 34));
    for (Side side = 0; side < SIDES; side++) {
        const char *mode = readout->sides[side].mode;
        canvas_text(canvas, COLUMN_ENDS[side] - 5, y, (Pen){TEXT_BODY, colour_of(side), .align = 1},
                    mode ? mode : "none fits");
    }
    canvas_text(canvas, RIGHT + 4, y, (Pen){TEXT_BODY, DIM, .align = 1}, "ratio");
    for (int i = 0; i < TABLE_ROWS; i++)
        table_row(canvas, readout, y + (float)(i + 1) * LINE, &rows[i]);
}

// Rounds up to one significant digit.
static float round_up(float value) {
    float decade = powf(10, floorf(log10f(value)));
    return decade * ceilf(value / decade);
}

// The graph has a bar for each frame. The solid part of a bar is the submit time.
static void graph(Canvas *canvas, const Readout *readout, float top) {
    bool frames = readout->rate == RATE_FREE;
    float bottom = top + GRAPH_HEIGHT, highest = 0.001f;
    for (size_t i = 0; i < GRAPH_BARS; i++)
        highest = fmaxf(highest, frames ? readout->graph[i].frame_ms : readout->graph[i].submit_ms);
    highest = round_up(highest);
    canvas_box(canvas, (Rect){LEFT, top, RIGHT, bottom}, WELL);
    for (size_t i = 0; i < GRAPH_BARS; i++) {
        GraphBar bar = readout->graph[i];
        float x = LEFT + BAR_WIDTH * (float)i, end = x + BAR_WIDTH - 1;
        float submit = bottom - GRAPH_HEIGHT * bar.submit_ms / highest;
        if (frames)
            canvas_box(canvas,
                       (Rect){x, bottom - GRAPH_HEIGHT * bar.frame_ms / highest, end, submit},
                       faded(colour_of(bar.side), 105));
        canvas_box(canvas, (Rect){x, submit, end, bottom}, colour_of(bar.side));
    }
    char label[48];
    snprintf(label, sizeof label, "0 to %g ms", highest);
    if (readout->graph[GRAPH_BARS - 1].frame_ms > 0)
        canvas_text(canvas, RIGHT, top - 5, (Pen){TEXT_SMALL, DIM, .align = 1}, label);
    canvas_text(canvas, LEFT, top - 5, (Pen){.size = TEXT_SMALL, .colour = DIM},
                frames ? "Frame time (the solid part is submit time)" : "Submit time");
}

static void headline(Ui *ui, const SideFigures *side, Colour colour) {
    char text[128];
    snprintf(text, sizeof text, "%s draw call%s", text_count(side->draw_calls).text,
             side->draw_calls == 1 ? "" : "s");
    Rect box = ui_take(ui, 35);
    canvas_text(ui->canvas, box.left - 1, box.bottom - 8,
                (Pen){TEXT_HUGE, colour, .room = box.right - box.left}, text);
}

enum { NOTE_LINE = 16, MAX_NOTES = 7 };

typedef struct {
    char texts[MAX_NOTES][160];
    Colour colours[MAX_NOTES];
    int count;
} Notes;

G_GNUC_PRINTF(3, 4) static void add_note(Notes *notes, Colour colour, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    notes->colours[notes->count] = colour;
    g_vsnprintf(notes->texts[notes->count++], sizeof notes->texts[0], format, arguments);
    va_end(arguments);
}

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

static void note_edit(Notes *notes, EditFigures edit) {
    if (edit.chunks > 0)
        add_note(notes, BRIGHT, "The last edit changed %s cell%s in %s chunk%s.",
                 text_count(edit.cells).text, plural(edit.cells), text_count(edit.chunks).text,
                 plural(edit.chunks));
    else if (edit.materials > 0)
        add_note(notes, BRIGHT, "The last edit changed %zu material%s.", edit.materials,
                 plural(edit.materials));
    if (edit.chunks + edit.materials > 0)
        add_note(notes, BRIGHT, "Updated %s object%s (%s) in %s.", text_count(edit.objects).text,
                 plural(edit.objects), text_bytes(edit.bytes).text, text_ms(edit.ms).text);
}

static void show_notes(Ui *ui, const Notes *notes) {
    for (int i = 0; i < notes->count; i++) {
        Rect box = ui_take(ui, NOTE_LINE);
        canvas_text(ui->canvas, box.left, box.bottom - 4,
                    (Pen){TEXT_SMALL, notes->colours[i], .room = box.right - box.left + 4},
                    notes->texts[i]);
    }
}

static void brief_figures(Ui *ui, const Readout *readout, const Notes *notes) {
    const SideFigures *side = &readout->sides[readout->active];
    ui_panel(
        ui, (Rect){MARGIN, MARGIN, OVERLAY_RIGHT, MARGIN + 72 + (float)(notes->count * NOTE_LINE)});
    headline(ui, side, colour_of(readout->active));
    ui_row(ui, side->mode, "%s  \u00b7  %s",
           readout->partial ? "stepping" : text_ms(side->frame_ms).text,
           text_bytes(side->cpu_bytes + side->gpu_bytes).text);
    show_notes(ui, notes);
}

void overlay_figures(Ui *ui, const Readout *readout) {
    static const float TABLE_TOP = 99, TABLE_BOTTOM = 244, GRAPH_TOP = 264;
    float floor = ui->room.bottom;
    const SideFigures *side = &readout->sides[readout->active];
    Notes notes = {0};
    note_edit(&notes, side->edit);
    if (readout->brief) {
        brief_figures(ui, readout, &notes);
        return;
    }
    if (readout->rate != RATE_FREE)
        add_note(&notes, CAUTION,
                 readout->rate == RATE_VSYNC
                     ? "Vsync is on, so compare submit times."
                     : "The frame rate is capped, so compare submit times.");
    if (readout->altered)
        add_note(&notes, CAUTION, "This debug view changes the times.");
    if (readout->software)
        add_note(&notes, CAUTION, "The CPU draws this picture. A GPU's times will differ.");
    if (*readout->activities)
        add_note(&notes, BLUE, "%s", readout->activities);
    add_note(&notes, DIM, "%s  \u00b7  %s", readout->world, readout->renderer);
    bool graphed = GRAPH_TOP + GRAPH_HEIGHT + 16 + (float)(notes.count * NOTE_LINE) <= floor;
    float y = graphed ? GRAPH_TOP + GRAPH_HEIGHT + 6 : TABLE_BOTTOM;
    notes.count = (int)glm_clamp((floor - y - 10) / NOTE_LINE, 0, (float)notes.count);
    ui_panel(ui, (Rect){MARGIN, MARGIN, OVERLAY_RIGHT, y + (float)(notes.count * NOTE_LINE) + 10});
    headline(ui, side, colour_of(readout->active));
    canvas_text(ui->canvas, LEFT, 70, (Pen){TEXT_SMALL, BRIGHT, .room = RIGHT - LEFT},
                side->summary);
    table(ui->canvas, readout, TABLE_TOP);
    if (graphed)
        graph(ui->canvas, readout, GRAPH_TOP);
    ui->y = y;
    show_notes(ui, &notes);
}

static void card_row(Ui *ui, const char *label, ShortText (*show)(double), double own,
                     double other) {
    bool larger = other > 0 && own > 1.05 * other;
    ui_row(ui, label, "%s%s%s", larger ? with_unit(own / other, "\u00d7").text : "",
           larger ? "  \u00b7  " : "", own > 0 ? show(own).text : "-");
}

Rect overlay_card(Ui *ui, const SideFigures *sides, Side side, Side active, vec2s corner) {
    const SideFigures *own = &sides[side], *other = &sides[!side];
    Notes notes = {0};
    note_edit(&notes, own->edit);
    bool edited = notes.count > 0 || other->edit.chunks + other->edit.materials > 0;
    Rect box = {corner.x, corner.y, corner.x + CARD_WIDTH,
                corner.y + 152 + (edited ? 2 * NOTE_LINE : 0)};
    ui_panel(ui, box);
    if (side == active)
        canvas_text(ui->canvas, ui->right, ui->y + 16, (Pen){TEXT_SMALL, DIM, .align = 1},
                    "Keys 1 to 9 change this side");
    ui_paragraph(ui, TEXT_LARGE, BRIGHT, own->mode ? own->mode : "none fits");
    headline(ui, own, colour_of(side));
    card_row(ui, "frame time", text_ms, own->frame_ms, other->frame_ms);
    card_row(ui, "submit time", text_ms, own->submit_ms, other->submit_ms);
    card_row(ui, "triangles", as_count, (double)own->triangles, (double)other->triangles);
    card_row(ui, "bytes", as_bytes, (double)(own->cpu_bytes + own->gpu_bytes),
             (double)(other->cpu_bytes + other->gpu_bytes));
    show_notes(ui, &notes);
    return box;
}
