#include "ui/font.h"

#include "base/files.h"

#include <math.h>

static const float POINTS[TEXT_SIZES] = {
    [TEXT_SMALL] = 11, [TEXT_BODY] = 13, [TEXT_LARGE] = 16, [TEXT_HUGE] = 28, [TEXT_CODE] = 11};
static const float CORNER_POINTS = 8, ATLAS_POINTS = 560;

// The disc is an odd number of texels wide, so a solid row and column run through its middle.
static void draw_disc(Font *font) {
    int radius = font->disc_radius;
    for (int y = -radius; y <= radius; y++)
        for (int x = -radius; x <= radius; x++) {
            float cover = (float)radius + 1 - hypotf((float)x, (float)y);
            font->atlas[(size_t)(font->side - 1 - radius + y) * font->side + radius + x] =
                (uint8_t)(255 * CLAMP(cover, 0, 1));
        }
}

bool font_bake(Font *font, float scale, GError **error) {
    g_autoptr(GBytes) file = files_read(BUILTIN "font.ttf", 0, error);
    g_autoptr(GBytes) code = files_read(BUILTIN "code.ttf", 0, NULL);
    font_clear(font);
    font->scale = scale;
    font->side = (int)(ATLAS_POINTS * scale / 4 + 16) * 4; // GL needs a multiple of 4
    font->disc_radius = (int)roundf(CORNER_POINTS * scale);
    font->atlas = g_try_malloc0_n(font->side, font->side);
    stbtt_pack_context packer;
    int height = font->side - 2 * font->disc_radius - 1;
    if (!file || !check_memory(font->atlas && stbtt_PackBegin(&packer, font->atlas, font->side,
                                                              height, 0, 1, NULL),
                               error))
        return false;
    stbtt_pack_range ranges[TEXT_SIZES];
    for (TextSize size = 0; size < TEXT_SIZES; size++)
        ranges[size] = (stbtt_pack_range){
            .font_size = STBTT_POINT_SIZE(POINTS[size] * scale),
            .first_unicode_codepoint_in_range = FIRST_GLYPH,
            .num_chars = size >= TEXT_HUGE ? 0x7f - FIRST_GLYPH : GLYPHS,
            .chardata_for_range = font->glyphs[size],
        };
    bool fitted =
        stbtt_PackFontRanges(&packer, g_bytes_get_data(file, NULL), 0, ranges, TEXT_CODE) &&
        stbtt_PackFontRanges(&packer, g_bytes_get_data(code, NULL), 0, &ranges[TEXT_CODE], 1);
    stbtt_PackEnd(&packer);
    draw_disc(font);
    return check_memory(fitted, error);
}

void font_clear(Font *font) {
    g_free(font->atlas);
    *font = (Font){0};
}

const stbtt_packedchar *font_glyph(const Font *font, TextSize size, gunichar character) {
    bool known =
        character >= FIRST_GLYPH && character < (size >= TEXT_HUGE ? 0x7f : FIRST_GLYPH + GLYPHS);
    return &font->glyphs[size][(known ? character : '?') - FIRST_GLYPH];
}
