// Buttons, sliders and text, with no state of their own: each call lays one out on the canvas, and
// says what the pointer did to it. They flow down a column, unless they are given a place.
#pragma once

#include "ui/canvas.h"
#include "ui/theme.h"

typedef struct {
    vec2s at, pressed_at; // in points
    bool down, released;
} Pointer;

typedef struct {
    Canvas *canvas;
    Pointer pointer;
    bool hovered, grabbed; // the pointer is over a panel; it was pressed on one
    float left, right, y;  // the column, and how far down it is filled
    Rect panels[16];       // so far
    size_t panel_count;
} Ui;

// A background, which keeps the pointer from the world. It starts a column inside it.
void ui_panel(Ui *ui, Rect box);

// Keeps the pointer from the world with no background. True while it is being dragged.
bool ui_handle(Ui *ui, Rect box);

// The next `height` of the column.
Rect ui_take(Ui *ui, float height);

// Of `count` equal parts of a box, side by side.
Rect ui_part(Rect box, int index, int count);

// True when it is clicked. The label may be NULL.
bool ui_button(Ui *ui, Rect box, const char *label, bool lit);
float ui_button_width(const Ui *ui, const char *label);
bool ui_swatch(Ui *ui, Rect box, Colour colour, bool lit);

// True while it is dragged, and as it is let go. It then sets `share`, from 0 to 1.
bool ui_slider(Ui *ui, Rect box, float *share);

void ui_heading(Ui *ui, const char *text);

// A label on the left, and a value on the right.
void ui_row(Ui *ui, const char *label, const char *format, ...) G_GNUC_PRINTF(3, 4);

// Broken into lines at spaces.
void ui_paragraph(Ui *ui, TextSize size, Colour colour, const char *text);
float ui_paragraph_height(const Ui *ui, TextSize size, float width, const char *text);

// A line of code, broken likewise, on a stripe of this colour.
void ui_code(Ui *ui, Colour colour, Colour stripe, const char *text);
