// What a benchmark comes to, in words.
#pragma once

#include "bench/bench.h"

// The row that ratios are to: `instanced` if it ran, or else the first that did. NULL if none
// raced.
const ModeResult *verdict_baseline(const BenchResult *result);

// "1.31x (1.22 to 1.40)", or without the bounds if there are none.
typedef struct {
    char text[96];
} Phrase;

Phrase phrase_interval(Interval interval, const char *unit);

// Adds "a is 2x as fast as b", or that there is no measurable difference, with no full stop.
// `ratio` is a's time over b's.
void phrase_speed(GString *text, const char *a, const char *b, Interval ratio);

typedef struct {
    const char *name;
    const Mode *mode;
    const Vector *frames; // not empty
} Contender;

// Adds the answer to `text`, in whole sentences. There must be at least one contender.
const Contender *choice_explain(GString *text, const Contender *contenders, size_t count);

// Sentences, the answer first. The caller frees the array.
GPtrArray *verdict_of(const BenchResult *result);
