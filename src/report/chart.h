// Charts as inline SVG. Colours come from the page's style sheet, and every line and bar also has
// its name beside it, so nothing depends on telling colours apart.
#pragma once

#include "base/text.h"
#include "timing/stats.h"

// Adds markup, with each argument escaped.
void html(GString *page, const char *format, ...) G_GNUC_PRINTF(2, 3);

// The style sheet's class for a mode's colour.
Text chart_class(const char *mode);

enum { CHART_WIDTH = 860, CHART_ROW = 30 };

typedef struct {
    double min, max; // values
    double from, to; // where they fall in the chart
    enum { SCALE_LINEAR, SCALE_LOG, SCALE_LOG_FROM_ZERO } scale;
    Text (*show)(double value);
} Axis;

// Starts to cover nothing.
Axis axis_new(double from, double to, int scale);
void axis_cover(Axis *axis, double value);
double axis_place(const Axis *axis, double value);

// Opens an <svg> with a labelled row for each name, and a grid along `x`.
void chart_rows(GString *page, const char *title, const char *const *names, size_t count, Axis *x,
                const char *unit);

static inline double chart_row_middle(size_t row) {
    return ((double)row + 0.5) * CHART_ROW;
}

// An interval along `x`, if it has bounds.
void chart_whisker(GString *page, const Axis *x, Interval interval, double y);

typedef struct {
    double x;
    Interval y; // a NAN value is left out
} Sample;

typedef struct {
    const char *name;
    GArray *samples; // the chart frees it
} Line;

// A whole chart of frame times, on a logarithmic scale, with 60 Hz marked.
void chart_lines(GString *page, const char *title, Line *lines, size_t count, int x_scale,
                 const char *x_unit);
