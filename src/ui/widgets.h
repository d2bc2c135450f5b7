// Buttons, sliders and text. A widget has no state: each call draws the widget on the canvas and
// reports what the pointer did to it. Widgets flow down a column unless they are given a box.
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
    Rect room;             // the part of the canvas that is still free
    bool hovered, grabbed; // the pointer is over a panel, or was pressed on a panel
    float left, right, y;  // the edges of the column, and how far down the column is filled
    Rect panels[16];       // the panels so far
    size_t panel_count;
} Ui;

Ui ui_begin(Canvas *canvas, Pointer pointer);

// Draws a background and starts a column inside it. Clicks on a panel do not reach the world.
void ui_panel(Ui *ui, Rect box);

// Puts a panel in the middle of the bottom edge of `room`, and takes that strip out of `room`.
Rect ui_bar(Ui *ui, float width, float height);

// Catches clicks like a panel, but draws nothing. Returns true while the box is dragged.
bool ui_handle(Ui *ui, Rect box);

// Returns the next `height` points of the column.
Rect ui_take(Ui *ui, float height);

// Divides a box into `count` equal parts from left to right, and returns one of them.
Rect ui_part(Rect box, int index, int count);

// These return true when they are clicked. A button's label may be NULL. The name of a swatch or a
// slider is not drawn; it only goes into the canvas's labels.
bool ui_button(Ui *ui, Rect box, const char *label, bool lit);
bool ui_swatch(Ui *ui, Rect box, const char *name, Colour colour, bool lit);

// While a slider is dragged, and when it is released, it sets `share` (0 to 1) and returns true.
bool ui_slider(Ui *ui, Rect box, const char *name, float *share);

float ui_button_width(const Ui *ui, const char *label);
void ui_heading(Ui *ui, const char *text);

// A row has a label on the left and a value on the right.
void ui_row(Ui *ui, const char *label, const char *format, ...) G_GNUC_PRINTF(3, 4);

// A paragraph is broken into lines at its spaces.
void ui_paragraph(Ui *ui, TextSize size, Colour colour, const char *text);
float ui_paragraph_height(const Ui *ui, TextSize size, float width, const char *text);

// Draws a line of code as a paragraph, on a stripe of the given colour.
void ui_code(Ui *ui, Colour colour, Colour stripe, const char *text);
