// The overlay's fonts, baked into one atlas at the screen's own scale so that text is crisp.
#pragma once

#include "base/error.h"

#include <stb_truetype.h>
#include <stdint.h>

typedef enum { TEXT_SMALL, TEXT_BODY, TEXT_LARGE, TEXT_HUGE, TEXT_CODE, TEXT_SIZES } TextSize;

enum { FIRST_GLYPH = ' ', GLYPHS = 0x180 - FIRST_GLYPH }; // to the end of Latin Extended-A

typedef struct {
    float scale; // pixels a point
    int side;    // of the square atlas
    uint8_t *atlas;
    stbtt_packedchar glyphs[TEXT_SIZES][GLYPHS];
    int disc_radius; // a disc for rounded corners fills the atlas's bottom left
} Font;

// Replaces whatever a zeroed or baked font held.
bool font_bake(Font *font, float scale, GError **error);
void font_clear(Font *font);

// A character that the font lacks is drawn as '?'.
const stbtt_packedchar *font_glyph(const Font *font, TextSize size, gunichar character);
