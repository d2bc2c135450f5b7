#include "hud/overlay.h"

#include "base/text.h"

#include <math.h>
#include <stdio.h>

static const Colour PANEL = {14, 20, 32, 222}, WELL = {255, 255, 255, 16};
static const Colour BRIGHT = {244, 247, 252, 255}, DIM = {160, 172, 192, 255};
static const Colour CAUTION = {255, 222, 120, 255};
// Orange and blue, which the colour-blind can tell apart too.
static const Colour SIDE_COLOURS[SIDES] = {{255, 166, 77, 255}, {102, 204, 255, 255}};

static const float MARGIN = 12, PADDING = 14, LINE = 19;
static const float BAR_WIDTH = 3, GRAPH_HEIGHT = 44;
static const float LEFT = 26, RIGHT = 338; // of the panel's contents
static const float COLUMN_ENDS[SIDES] = {184, 272}, COLUMN_WIDTH = 86;
static const float HELP_WIDTH = 400, HELP_KEYS_WIDTH = 116;

float overlay_scale(int width, int height, float wanted) {
    static const float SMALLEST_WIDTH = 790, SMALLEST_HEIGHT = 560, LARGEST_HEIGHT = 1000;
    float fits = fminf((float)width / SMALLEST_WIDTH, (float)height / SMALLEST_HEIGHT);
    float scale = fminf(fmaxf(wanted, (float)height / LARGEST_HEIGHT), fits);
    return CLAMP(floorf(scale * 8) / 8, 0.5f, 6); // in steps, since each change bakes the font
}

static Colour faded(Colour colour, uint8_t alpha) {
    colour.a = alpha;
    return colour;
}

static Text as_count(double value) {
    return text_count((uint64_t)value);
}

static Text as_bytes(double value) {
    return text_bytes((uint64_t)value);
}

static Text with_unit(double value, const char *unit) {
    Text text = text_figure(value);
    g_strlcat(text.text, unit, sizeof text.text);
    return text;
}

static Text as_time(double value) {
    return with_unit(value, " ms");
}

typedef struct {
    const char *label;
    Text (*show)(double value);
    double values[SIDES];
} TableRow;

static void table_row(Canvas *canvas, const Readout *readout, float y, const TableRow *row) {
    canvas_text(canvas, LEFT, y, (Pen){.size = TEXT_BODY, .colour = DIM}, row->label);
    bool stale = row->show == as_time && readout->sides[!readout->active].stale;
    for (Side side = 0; side < SIDES; side++) {
        Pen pen = {TEXT_BODY, side == readout->active ? BRIGHT : faded(DIM, stale ? 90 : 255),
                   .align = 1};
        canvas_text(canvas, COLUMN_ENDS[side] - 5, y, pen,
                    row->values[side] > 0 || (side == readout->active && row->show != as_time)
                        ? row->show(row->values[side]).text
                        : "-");
    }
    // The larger over the smaller, in the colour of the side that costs more.
    Side larger = row->values[SIDE_MANY] >= row->values[SIDE_ONE] ? SIDE_MANY : SIDE_ONE;
    double most = row->values[larger], least = row->values[!larger];
    if (least > 0 && stale) { // times of two different views have no ratio
        canvas_text(canvas, RIGHT + 4, y, (Pen){TEXT_SMALL, CAUTION, .align = 1}, "press Tab");
    } else if (least > 0) {
        Pen pen = {TEXT_BODY, most == least ? DIM : SIDE_COLOURS[larger], .align = 1};
        canvas_text(canvas, RIGHT + 4, y, pen,
                    most == least ? "same" : with_unit(most / least, "\u00d7").text);
    }
}

enum { TABLE_ROWS = 7 };

static void table(Canvas *canvas, const Readout *readout, float y) {
    const SideFigures *many = &readout->sides[SIDE_MANY], *one = &readout->sides[SIDE_ONE];
    TableRow frame = {"frame", as_time, {many->frame_ms, one->frame_ms}};
    TableRow submit = {"submit", as_time, {many->submit_ms, one->submit_ms}};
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
                       faded(SIDE_COLOURS[readout->active], 34));
    for (Side side = 0; side < SIDES; side++) {
        const char *mode = readout->sides[side].mode;
        canvas_text(canvas, COLUMN_ENDS[side] - 5, y,
                    (Pen){TEXT_BODY, SIDE_COLOURS[side], .align = 1}, mode ? mode : "none fits");
    }
    canvas_text(canvas, RIGHT + 4, y, (Pen){TEXT_BODY, DIM, .align = 1}, "ratio");
    for (int i = 0; i < TABLE_ROWS; i++)
        table_row(canvas, readout, y + (float)(i + 1) * LINE, &rows[i]);
}

// To one digit that matters.
static float round_up(float value) {
    float decade = powf(10, floorf(log10f(value)));
    return decade * ceilf(value / decade);
}

// A bar for each frame. Its solid part is the submit time.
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
                       faded(SIDE_COLOURS[bar.side], 105));
        canvas_box(canvas, (Rect){x, submit, end, bottom}, SIDE_COLOURS[bar.side]);
    }
    char label[48];
    snprintf(label, sizeof label, "0 to %g ms", highest);
    canvas_text(canvas, RIGHT, top - 5, (Pen){TEXT_SMALL, DIM, .align = 1}, label);
    canvas_text(canvas, LEFT, top - 5, (Pen){.size = TEXT_SMALL, .colour = DIM},
                frames ? "frame time; the solid part is submit" : "submit time");
}

static void headline(Canvas *canvas, const Readout *readout) {
    const SideFigures *side = &readout->sides[readout->active];
    char text[128];
    snprintf(text, sizeof text, "%s draw call%s", text_count(side->draw_calls).text,
             side->draw_calls == 1 ? "" : "s");
    canvas_text(canvas, LEFT - 1, 49,
                (Pen){TEXT_HUGE, SIDE_COLOURS[readout->active], .room = RIGHT - LEFT}, text);
    canvas_text(canvas, LEFT, 70, (Pen){TEXT_SMALL, BRIGHT, .room = RIGHT - LEFT}, side->summary);
}

static void footer(Canvas *canvas, const Readout *readout) {
    char text[512];
    snprintf(text, sizeof text, "Tab flips  \u00b7  F1 for keys  \u00b7  %s  \u00b7  %s",
             readout->world, readout->renderer);
    Pen pen = {TEXT_SMALL, BRIGHT, .room = canvas->width - 2 * LEFT};
    float width = fminf(pen.room, canvas_text_width(canvas, pen.size, text));
    float bottom = canvas->height - MARGIN;
    canvas_rounded_box(canvas, (Rect){MARGIN, bottom - 24, LEFT + width + PADDING, bottom}, PANEL);
    canvas_text(canvas, LEFT, bottom - 8, pen, text);
}

void overlay_figures(Canvas *canvas, const Readout *readout) {
    static const float TABLE_TOP = 99, GRAPH_TOP = 264, CAUTION_LINE = 16;
    const char *cautions[2];
    int count = 0;
    if (readout->rate != RATE_FREE)
        cautions[count++] = readout->rate == RATE_VSYNC
                                ? "Vsync is on, so compare submit times."
                                : "The system caps the frame rate. Compare submit.";
    if (readout->software)
        cautions[count++] = "Drawn in software. A GPU gains far more from this.";
    float y = GRAPH_TOP + GRAPH_HEIGHT;
    canvas_rounded_box(
        canvas, (Rect){MARGIN, MARGIN, RIGHT + PADDING, y + (float)count * CAUTION_LINE + PADDING},
        PANEL);
    headline(canvas, readout);
    table(canvas, readout, TABLE_TOP);
    graph(canvas, readout, GRAPH_TOP);
    for (int i = 0; i < count; i++)
        canvas_text(canvas, LEFT, y + 2 + (float)(i + 1) * CAUTION_LINE,
                    (Pen){.size = TEXT_SMALL, .colour = CAUTION}, cautions[i]);
    footer(canvas, readout);
}

void overlay_help(Canvas *canvas, const HelpLine *lines, size_t count) {
    float right = canvas->width - MARGIN, left = right - HELP_WIDTH;
    canvas_rounded_box(canvas, (Rect){left, MARGIN, right, MARGIN + (float)(count + 1) * LINE},
                       PANEL);
    for (size_t i = 0; i < count; i++) {
        float y = MARGIN + 5 + (float)(i + 1) * LINE;
        canvas_text(canvas, left + PADDING, y,
                    (Pen){.size = TEXT_BODY, .colour = SIDE_COLOURS[SIDE_ONE]}, lines[i].keys);
        canvas_text(canvas, left + PADDING + HELP_KEYS_WIDTH, y,
                    (Pen){TEXT_BODY, BRIGHT, .room = HELP_WIDTH - HELP_KEYS_WIDTH - 2 * PADDING},
                    lines[i].action);
    }
}

void overlay_notice(Canvas *canvas, const char *text, float progress) {
    Pen pen = {TEXT_BODY, BRIGHT, .align = 0.5f, .room = canvas->width - 2 * LEFT};
    float half = fminf(pen.room, canvas_text_width(canvas, pen.size, text)) / 2 + PADDING;
    half = progress < 0 ? half : fmaxf(half, 160);
    float middle = canvas->width / 2, bottom = canvas->height - 2 * MARGIN - 24;
    canvas_rounded_box(canvas, (Rect){middle - half, bottom - 32, middle + half, bottom}, PANEL);
    canvas_text(canvas, middle, bottom - (progress < 0 ? 11 : 14), pen, text);
    if (progress < 0)
        return;
    Rect bar = {middle - half + PADDING, bottom - 8, middle + half - PADDING, bottom - 5};
    canvas_box(canvas, bar, faded(DIM, 70));
    bar.right = bar.left + progress * (bar.right - bar.left);
    canvas_box(canvas, bar, SIDE_COLOURS[SIDE_ONE]);
}
