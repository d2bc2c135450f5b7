#include "base/text.h"

#include <math.h>
#include <stdio.h>

ShortText text_count(uint64_t count) {
    char digits[24];
    int length = snprintf(digits, sizeof digits, "%" G_GUINT64_FORMAT, (guint64)count);
    ShortText result = {0};
    for (int i = 0, end = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0)
            result.text[end++] = ',';
        result.text[end++] = digits[i];
    }
    return result;
}

// GLib's g_format_size() allocates memory, and the overlay calls this function in every frame.
ShortText text_bytes(uint64_t bytes) {
    static const char *const units[] = {"B", "kB", "MB", "GB", "TB"};
    double value = (double)bytes;
    size_t unit = 0;
    for (; value >= 999.95 && unit + 1 < G_N_ELEMENTS(units); unit++)
        value /= 1000;
    ShortText result;
    snprintf(result.text, sizeof result.text, "%.*f %s", unit > 0, value, units[unit]);
    return result;
}

ShortText text_number(double value) {
    double size = fabs(value);
    if (isnan(value))
        return (ShortText){"-"};
    if (value >= 99.95 && value < 1e15)
        return text_count((uint64_t)round(value));
    ShortText result;
    int decimals = size >= 9.995 ? 1 : size >= 0.9995 ? 2 : 3;
    snprintf(result.text, sizeof result.text, size < 1e15 ? "%.*f" : "%.*g", decimals, value);
    return result;
}

ShortText text_ms(double ms) {
    ShortText text = text_number(ms);
    g_strlcat(text.text, " ms", sizeof text.text);
    return text;
}

ShortText text_rounded(double value) {
    double unit = fmax(1, pow(10, floor(log10(fmax(value, 1))) - 1));
    return text_count((uint64_t)(round(value / unit) * unit));
}

bool text_to_number(const char *text, const char *what, int64_t min, int64_t max, int64_t *number,
                    GError **error) {
    gint64 parsed = 0;
    if (!g_ascii_string_to_signed(text, 10, min, max, &parsed, NULL))
        return fail(error, BAD_INPUT,
                    "%s takes a whole number from %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT
                    ", not '%s'",
                    what, (gint64)min, (gint64)max, text);
    *number = parsed;
    return true;
}
