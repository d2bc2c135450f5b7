#include "ui/widgets.h"

static const float LEADING[TEXT_SIZES] = {
    [TEXT_SMALL] = 15, [TEXT_BODY] = 19, [TEXT_LARGE] = 22, [TEXT_HUGE] = 36, [TEXT_CODE] = 14};

Ui ui_begin(Canvas *canvas, Pointer pointer) {
    return (Ui){canvas, pointer,
                .room = {MARGIN, MARGIN, canvas->width - MARGIN, canvas->height - MARGIN}};
}

// The pointer cannot touch a widget that is scrolled out of sight.
static bool touches(const Ui *ui, Rect box, vec2s point) {
    return rect_holds(box, point) && point.y >= ui->canvas->clip_top &&
           point.y < ui->canvas->clip_bottom;
}

bool ui_handle(Ui *ui, Rect box) {
    bool pressed_here = touches(ui, box, ui->pointer.pressed_at);
    ui->hovered |= touches(ui, box, ui->pointer.at);
    ui->grabbed |= pressed_here;
    return pressed_here && (ui->pointer.down || ui->pointer.released);
}

void ui_panel(Ui *ui, Rect box) {
    if (ui->panel_count < G_N_ELEMENTS(ui->panels))
        ui->panels[ui->panel_count++] = box;
    canvas_rounded_box(ui->canvas, box, PANEL);
    ui_handle(ui, box);
    ui->left = box.left + PADDING;
    ui->right = box.right - PADDING;
    ui->y = box.top + PADDING - 4;
}

Rect ui_bar(Ui *ui, float width, float height) {
    Rect *room = &ui->room;
    float middle = (room->left + room->right) / 2,
          half = fminf(width, room->right - room->left) / 2;
    Rect box = {middle - half, room->bottom - height, middle + half, room->bottom};
    room->bottom = box.top - GAP;
    ui_panel(ui, box);
    return box;
}

Rect ui_take(Ui *ui, float height) {
    ui->y += height;
    return (Rect){ui->left, ui->y - height, ui->right, ui->y};
}

Rect ui_part(Rect box, int index, int count) {
    float step = (box.right - box.left + GAP) / (float)count, left = box.left + step * (float)index;
    return (Rect){left, box.top, left + step - GAP, box.bottom};
}

static bool clicked(Ui *ui, Rect box) {
    return ui_handle(ui, box) && ui->pointer.released && touches(ui, box, ui->pointer.at);
}

bool ui_button(Ui *ui, Rect box, const char *label, bool lit) {
    bool under = touches(ui, box, ui->pointer.at);
    canvas_rounded_box(ui->canvas, box,
                       lit ? faded(BLUE, under ? 90 : 62) : faded(BRIGHT, under ? 44 : 18));
    if (label)
        canvas_text(ui->canvas, (box.left + box.right) / 2, (box.top + box.bottom) / 2 + 4.5f,
                    (Pen){TEXT_BODY, lit ? BLUE : BRIGHT, 0.5f, box.right - box.left - 4}, label);
    return clicked(ui, box);
}

float ui_button_width(const Ui *ui, const char *label) {
    return ceilf(canvas_text_width(ui->canvas, TEXT_BODY, label)) + 16;
}

bool ui_swatch(Ui *ui, Rect box, const char *name, Colour colour, bool lit) {
    canvas_label(ui->canvas, box, name, false);
    if (lit || touches(ui, box, ui->pointer.at))
        canvas_rounded_box(ui->canvas,
                           (Rect){box.left - 2, box.top - 2, box.right + 2, box.bottom + 2},
                           lit ? BRIGHT : DIM);
    canvas_rounded_box(ui->canvas, box, faded(colour, 255));
    return clicked(ui, box);
}

bool ui_slider(Ui *ui, Rect box, const char *name, float *share) {
    static const float KNOB = 8;
    canvas_label(ui->canvas, box, name, false);
    float from = box.left + KNOB, to = box.right - KNOB, middle = (box.top + box.bottom) / 2;
    bool dragged = ui_handle(ui, box);
    *share = glm_clamp_zo(dragged ? (ui->pointer.at.x - from) / (to - from) : *share);
    float x = glm_lerp(from, to, *share);
    canvas_box(ui->canvas, (Rect){from, middle - 2, to, middle + 2}, faded(DIM, 70));
    canvas_box(ui->canvas, (Rect){from, middle - 2, x, middle + 2}, BLUE);
    canvas_rounded_box(ui->canvas, (Rect){x - KNOB, middle - KNOB, x + KNOB, middle + KNOB},
                       BRIGHT);
    return dragged;
}

void ui_heading(Ui *ui, const char *text) {
    Rect box = ui_take(ui, 27);
    canvas_text(ui->canvas, box.left, box.bottom - 9,
                (Pen){TEXT_LARGE, BLUE, .room = box.right - box.left}, text);
}

void ui_row(Ui *ui, const char *label, const char *format, ...) {
    char value[128];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    Rect box = ui_take(ui, LINE);
    float room = box.right - box.left - canvas_text_width(ui->canvas, TEXT_BODY, label) - GAP;
    canvas_text(ui->canvas, box.left, box.bottom - 5, (Pen){.size = TEXT_BODY, .colour = DIM},
                label);
    canvas_text(ui->canvas, box.right, box.bottom - 5, (Pen){TEXT_BODY, BRIGHT, 1, room}, value);
}

// Copies as many words as fit into `line`, and returns the rest of the text.
static const char *next_line(const Ui *ui, TextSize size, float width, const char *text, char *line,
                             size_t room) {
    size_t fitting = canvas_text_fitting(ui->canvas, size, text, width),
           length = MIN(fitting, room - 1);
    while (text[length] && text[length] != ' ' && length > 0)
        length--;
    length = length > 0 ? length : MIN(fitting, room - 1);
    g_strlcpy(line, text, length + 1);
    return text + length + (text[length] == ' ');
}

float ui_paragraph_height(const Ui *ui, TextSize size, float width, const char *text) {
    char line[512];
    int lines = 0;
    for (; *text; lines++)
        text = next_line(ui, size, width, text, line, sizeof line);
    return (float)lines * LEADING[size];
}

static void write_lines(Ui *ui, Pen pen, Colour stripe, const char *text) {
    char line[512];
    do {
        text = next_line(ui, pen.size, ui->right - ui->left, text, line, sizeof line);
        Rect box = ui_take(ui, LEADING[pen.size]);
        if (stripe.a > 0)
            canvas_box(ui->canvas, (Rect){box.left - GAP, box.top, box.right + GAP, box.bottom},
                       stripe);
        canvas_text(ui->canvas, box.left, box.bottom - LEADING[pen.size] / 4, pen, line);
    } while (*text);
}

void ui_paragraph(Ui *ui, TextSize size, Colour colour, const char *text) {
    write_lines(ui, (Pen){.size = size, .colour = colour}, (Colour){0}, text);
}

void ui_code(Ui *ui, Colour colour, Colour stripe, const char *text) {
    write_lines(ui, (Pen){.size = TEXT_CODE, .colour = colour}, stripe, text);
}
