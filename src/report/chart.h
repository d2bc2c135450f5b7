// Draws charts as inline SVG. The colours come from the page's style sheet. Every line and bar also
// has its name beside it, so a reader does not need to tell the colours apart.
#pragma once

#include "base/text.h"
#include "report/json_values.h"

// Appends HTML. Each argument is escaped, so a user's text stays text.
void html(GString *page, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Appends an <li> for each string in the document's array `key`.
void html_items(GString *page, const cJSON *document, const char *key);

// Returns the style sheet's class for a mode's colour.
ShortText chart_class(const char *mode);

enum { CHART_WIDTH = 860, CHART_ROW = 30 };

typedef enum { SCALE_LINEAR, SCALE_LOG, SCALE_LOG_FROM_ZERO } Scale;

typedef struct {
    double min, max; // the range of values
    double from, to; // the positions of `min` and `max` in the chart
    Scale scale;
} Axis;

// A new axis has an empty range. axis_cover widens the range to include a value.
Axis axis_new(double from, double to, Scale scale);
void axis_cover(Axis *axis, double value);
double axis_place(const Axis *axis, double value);

// Opens an <svg> with a labelled row for each name, and a grid along `x`.
void chart_rows(GString *page, const char *title, const char *const *names, size_t count, Axis *x,
                const char *unit);

static inline double chart_row_middle(size_t row) {
    return ((double)row + 0.5) * CHART_ROW;
}

// Draws one row's bar in a mode's colour, with an error bar if the interval has bounds.
void chart_bar(GString *page, const Axis *x, size_t row, const char *mode, Interval interval);

typedef struct {
    double x;
    Interval y; // a NAN value is left out
} Sample;

typedef struct {
    const char *name;
    GArray *samples; // the chart frees it
} Line;

// Draws a whole line chart of frame times on a logarithmic scale, and marks 60 Hz.
void chart_lines(GString *page, const char *title, Line *lines, size_t count, Scale x_scale,
                 const char *x_unit);
