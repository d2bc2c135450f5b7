#include "ui/canvas.h"

void canvas_begin(Canvas *canvas, const Font *font, int pixels_wide, int pixels_high) {
    canvas->font = font;
    canvas->width = (float)pixels_wide / font->scale;
    canvas->height = (float)pixels_high / font->scale;
    canvas->count = 0;
    canvas->clip_top = 0;
    canvas->clip_bottom = INFINITY;
    if (canvas->labels)
        g_array_set_size(canvas->labels, 0);
}

void canvas_label(Canvas *canvas, Rect box, const char *text, bool cut) {
    if (!canvas->labels)
        return;
    Label label = {box, .cut = cut};
    g_strlcpy(label.text, text, sizeof label.text);
    g_array_append_val(canvas->labels, label);
}

static void add(Canvas *canvas, Sprite sprite) {
    float top = fmaxf(sprite.place.top, roundf(canvas->clip_top * canvas->font->scale));
    float bottom = fminf(sprite.place.bottom, roundf(canvas->clip_bottom * canvas->font->scale));
    if (top >= bottom)
        return;
    float texels_per_pixel =
        (sprite.source.bottom - sprite.source.top) / (sprite.place.bottom - sprite.place.top);
    sprite.source.top += (top - sprite.place.top) * texels_per_pixel;
    sprite.source.bottom += (bottom - sprite.place.bottom) * texels_per_pixel;
    sprite.place.top = top;
    sprite.place.bottom = bottom;
    bool visible = sprite.place.left < sprite.place.right;
    if (visible && canvas->count < CANVAS_MAX_SPRITES)
        canvas->sprites[canvas->count++] = sprite;
}

static Rect in_pixels(const Canvas *canvas, Rect box) {
    float scale = canvas->font->scale;
    return (Rect){roundf(box.left * scale), roundf(box.top * scale), roundf(box.right * scale),
                  roundf(box.bottom * scale)};
}

// A box is nine pieces of the disc in the font's atlas. The quarters of the disc make the corners,
// and its middle row and column are stretched between them.
static void add_pieces(Canvas *canvas, Rect box, float corner, Colour colour) {
    float radius = (float)canvas->font->disc_radius;
    float disc_top = (float)canvas->font->side - 2 * radius - 1;
    const float xs[4] = {box.left, box.left + corner, box.right - corner, box.right};
    const float ys[4] = {box.top, box.top + corner, box.bottom - corner, box.bottom};
    const float cuts[4] = {0, radius, radius + 1, 2 * radius + 1};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            add(canvas, (Sprite){{xs[column], ys[row], xs[column + 1], ys[row + 1]},
                                 {cuts[column], disc_top + cuts[row], cuts[column + 1],
                                  disc_top + cuts[row + 1]},
                                 colour});
}

void canvas_box(Canvas *canvas, Rect box, Colour colour) {
    add_pieces(canvas, in_pixels(canvas, box), 0, colour);
}

void canvas_rounded_box(Canvas *canvas, Rect box, Colour colour) {
    add_pieces(canvas, in_pixels(canvas, box), (float)canvas->font->disc_radius, colour);
}

static const stbtt_packedchar *glyph_at(const Canvas *canvas, TextSize size, const char *text) {
    return font_glyph(canvas->font, size, g_utf8_get_char_validated(text, -1));
}

// Unlike g_utf8_next_char, this is safe on a file name that is not UTF-8.
static const char *next_character(const char *text) {
    return g_utf8_find_next_char(text, NULL);
}

float canvas_text_width(const Canvas *canvas, TextSize size, const char *text) {
    float width = 0;
    for (; *text; text = next_character(text))
        width += glyph_at(canvas, size, text)->xadvance;
    return width / canvas->font->scale;
}

size_t canvas_text_fitting(const Canvas *canvas, TextSize size, const char *text, float width) {
    const char *end = text;
    for (float left = width * canvas->font->scale; *end; end = next_character(end)) {
        left -= glyph_at(canvas, size, end)->xadvance;
        if (left < 0 && end > text)
            break;
    }
    return end - text;
}

// Writes glyphs from `x` up to `end`, both in pixels. Returns the x after the last glyph.
static float write_glyphs(Canvas *canvas, float x, float y, float end, Pen pen, const char *text) {
    for (; *text; text = next_character(text)) {
        const stbtt_packedchar *glyph = glyph_at(canvas, pen.size, text);
        if (x + glyph->xadvance > end)
            break;
        Rect source = {glyph->x0, glyph->y0, glyph->x1, glyph->y1};
        float left = roundf(x + glyph->xoff), top = roundf(y + glyph->yoff);
        Rect place = {left, top, left + source.right - source.left,
                      top + source.bottom - source.top};
        add(canvas, (Sprite){place, source, pen.colour});
        x += glyph->xadvance;
    }
    return x;
}

void canvas_text(Canvas *canvas, float x, float y, Pen pen, const char *text) {
    float scale = canvas->font->scale, width = canvas_text_width(canvas, pen.size, text);
    bool cut = pen.room > 0 && width > pen.room;
    x -= pen.align * (cut ? pen.room : width);
    canvas_label(canvas, (Rect){x, y - 8, x + width, y}, text, cut);
    x = roundf(x * scale);
    y = roundf(y * scale);
    float end =
        cut ? x + (pen.room - canvas_text_width(canvas, pen.size, "...")) * scale : INFINITY;
    x = write_glyphs(canvas, x, y, end, pen, text);
    if (cut)
        write_glyphs(canvas, x, y, INFINITY, pen, "...");
}
