// Numbers to and from text, the same in every locale. The results are values, so a printf can
// hold several and nothing is freed: `printf("%s", text_count(n).text)`.
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct {
    char text[32];
} Text;

Text text_count(uint64_t count); // 26,473
Text text_bytes(uint64_t bytes); // 1.9 MB, in powers of 1,000
Text text_figure(double value);  // three digits that matter: 0.213, 2.13, 2,130; "-" for NAN
Text text_ms(double ms);         // the same, and " ms"
Text text_rough(double value);   // a count, to two digits that matter: 26,000

// Adds to an array that frees what it holds.
void text_add_sentence(GPtrArray *sentences, const char *format, ...) G_GNUC_PRINTF(2, 3);

// A whole number from `least` to `most`. The error calls it `what`.
bool text_to_number(const char *text, const char *what, int64_t min, int64_t max, int64_t *number,
                    GError **error);
