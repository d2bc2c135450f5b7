// Turns the results of a benchmark into sentences.
#pragma once

#include "bench/bench.h"

// Returns the row that the ratios refer to: `instanced` if it was timed, or else the first timed
// row. Returns NULL if no modes can be compared.
const ModeResult *verdict_baseline(const BenchResult *result);

// Text such as "1.31x (1.22 to 1.40)". The bounds are left out if they are unknown.
typedef struct {
    char text[96];
} IntervalText;

IntervalText interval_text(Interval interval, const char *unit);

// Appends words such as "a is 2x as fast as b", with no full stop. `ratio` is a's time / b's time.
void describe_speed(GString *text, const char *a, const char *b, Interval ratio);

typedef struct {
    const char *name;
    const Mode *mode;
    const Vector *frames; // not empty
} TimedMode;

// Recommends one of the modes, and appends the reasons to `text`. `count` must be at least 1.
const TimedMode *choice_explain(GString *text, const TimedMode *timed, size_t count);

// Returns sentences, of which the first is the recommendation. The caller frees the array.
GPtrArray *verdict_of(const BenchResult *result);
