// Turns boxes and text into a list of quads, with no GL. Places are in points from the top left.
#pragma once

#include "flyweight/texture.h"
#include "ui/font.h"

typedef struct {
    float left, top, right, bottom;
} Rect;

static inline bool rect_holds(Rect box, vec2s point) {
    return point.x >= box.left && point.x < box.right && point.y >= box.top && point.y < box.bottom;
}

// In pixels and texels. shaders/hud.vert has the same record.
typedef struct {
    Rect place, source;
    Colour colour;
} Sprite;

enum { CANVAS_MAX_SPRITES = 16384 }; // any more are dropped

typedef struct {
    const Font *font;
    float width, height;
    float clip_top, clip_bottom; // nothing is drawn outside these
    size_t count;
    Sprite sprites[CANVAS_MAX_SPRITES];
} Canvas;

typedef struct {
    TextSize size;
    Colour colour;
    float align; // 0: starts at x; 0.5: centred on it; 1: ends at it
    float room;  // if above 0, longer text is cut short with "..."
} Pen;

void canvas_begin(Canvas *canvas, const Font *font, int pixels_wide, int pixels_high);
void canvas_box(Canvas *canvas, Rect box, Colour colour);
void canvas_rounded_box(Canvas *canvas, Rect box, Colour colour);

// `text` is UTF-8, and `y` is its baseline.
void canvas_text(Canvas *canvas, float x, float y, Pen pen, const char *text);
float canvas_text_width(const Canvas *canvas, TextSize size, const char *text);

// How many bytes of the text fit: always at least one character.
size_t canvas_text_fitting(const Canvas *canvas, TextSize size, const char *text, float width);
