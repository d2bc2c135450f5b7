// Turns boxes and text into a list of quads, without calling GL. Positions are in points from the
// top left corner. A point is one pixel on an ordinary display, and more on a dense display.
#pragma once

#include "flyweight/texture.h"
#include "ui/font.h"

typedef struct {
    float left, top, right, bottom;
} Rect;

static inline bool rect_holds(Rect box, vec2s point) {
    return point.x >= box.left && point.x < box.right && point.y >= box.top && point.y < box.bottom;
}

// One quad. `place` is in pixels and `source` is in texels. shaders/hud.vert reads this record.
typedef struct {
    Rect place, source;
    Colour colour;
} Sprite;

enum { CANVAS_MAX_SPRITES = 16384 }; // further sprites are not drawn

// A piece of text or a named widget, and where it is.
typedef struct {
    Rect box;
    char text[256];
    bool cut; // the text did not fit
} Label;

typedef struct {
    const Font *font;
    float width, height;
    float clip_top, clip_bottom; // nothing is drawn outside this range of y
    GArray *labels;              // if set, it gets every Label, so that a test can read the screen
    size_t count;
    Sprite sprites[CANVAS_MAX_SPRITES];
} Canvas;

typedef struct {
    TextSize size;
    Colour colour;
    float align; // the text starts at x for 0, is centred on x for 0.5, and ends at x for 1
    float room;  // if above 0, longer text is cut short with "..."
} Pen;

void canvas_begin(Canvas *canvas, const Font *font, int pixels_wide, int pixels_high);
void canvas_box(Canvas *canvas, Rect box, Colour colour);
void canvas_rounded_box(Canvas *canvas, Rect box, Colour colour);
void canvas_label(Canvas *canvas, Rect box, const char *text, bool cut);

// `text` is UTF-8, and `y` is its baseline.
void canvas_text(Canvas *canvas, float x, float y, Pen pen, const char *text);
float canvas_text_width(const Canvas *canvas, TextSize size, const char *text);

// Returns how many bytes of the text fit in the width. At least one character always counts.
size_t canvas_text_fitting(const Canvas *canvas, TextSize size, const char *text, float width);
