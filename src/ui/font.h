// The overlay's fonts. Their glyphs are drawn once (baked) into one texture, the atlas. The atlas
// has the scale of the display, so that text is sharp.
#pragma once

#include "base/error.h"

#include <stb_truetype.h>
#include <stdint.h>

typedef enum { TEXT_SMALL, TEXT_BODY, TEXT_LARGE, TEXT_HUGE, TEXT_CODE, TEXT_SIZES } TextSize;

enum { FIRST_GLYPH = ' ', GLYPHS = 0x180 - FIRST_GLYPH }; // to the end of Latin Extended-A

typedef struct {
    float scale; // pixels per point
    int side;    // the atlas is a square of this many texels
    uint8_t *atlas;
    stbtt_packedchar glyphs[TEXT_SIZES][GLYPHS];
    int disc_radius; // a disc for rounded corners fills the atlas's bottom left
} Font;

// The font must be zeroed or already baked. Its old atlas is freed.
bool font_bake(Font *font, float scale, GError **error);
void font_clear(Font *font);

// A character that the font lacks is drawn as '?'.
const stbtt_packedchar *font_glyph(const Font *font, TextSize size, gunichar character);
