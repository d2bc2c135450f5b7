// These functions convert numbers to and from text, in the same way in every locale. They return
// the text inside a struct, so the caller frees nothing: `printf("%s", text_count(n).text)`.
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct {
    char text[32];
} ShortText;

ShortText text_count(uint64_t count); // 26,473
ShortText text_bytes(uint64_t bytes); // 1.9 MB, in powers of 1,000
ShortText text_number(double value);  // 3 significant digits: 0.213, 2.13, 2,130; "-" for NAN
ShortText text_ms(double ms);         // 2.13 ms
ShortText text_rounded(double value); // 2 significant digits: 26,000

// Formats a sentence as printf does, and adds it to a GPtrArray that frees its strings.
#define text_add_sentence(sentences, ...) g_ptr_array_add(sentences, g_strdup_printf(__VA_ARGS__))

// Parses a whole number from `min` to `max`. `what` names the option in the error message.
bool text_to_number(const char *text, const char *what, int64_t min, int64_t max, int64_t *number,
                    GError **error);
