#include "report/chart.h"

#include "bench/sweep.h"
#include "modes/modes.h"

void html(GString *page, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(page, text);
}

void html_items(GString *page, const cJSON *document, const char *key) {
    for (const cJSON *item = json_first(document, key); item; item = item->next)
        if (cJSON_IsString(item))
            html(page, "<li>%s</li>\n", item->valuestring);
}

ShortText chart_class(const char *mode) {
    ShortText name = {"m0"};
    for (const Mode *const *known = all_modes; *known; known++)
        if (strcmp((*known)->name, mode) == 0)
            name.text[1] = (*known)->key;
    return name;
}

static ShortText tick_label(double value) {
    static const char *const suffixes[] = {"", "k", "M", "G"};
    size_t power = 0;
    for (; value >= 10000 / (power > 0 ? 10.0 : 1) && power < 3; power++)
        value /= 1000;
    ShortText text;
    g_snprintf(text.text, sizeof text.text, "%.4g%s", value, suffixes[power]);
    return text;
}

Axis axis_new(double from, double to, Scale scale) {
    return (Axis){scale == SCALE_LOG ? INFINITY : 0, -INFINITY, from, to, scale};
}

void axis_cover(Axis *axis, double value) {
    if (!(value > 0 && isfinite(value)))
        return;
    double margin = axis->scale == SCALE_LOG ? 1.15 : 1;
    axis->min = fmin(axis->min, value / margin);
    axis->max = fmax(axis->max, value * margin);
}

static double scaled(const Axis *axis, double value) {
    return axis->scale == SCALE_LINEAR ? value : log(value + (axis->scale == SCALE_LOG ? 0 : 0.33));
}

double axis_place(const Axis *axis, double value) {
    double min = scaled(axis, axis->min), max = scaled(axis, axis->max);
    double share = max > min ? (scaled(axis, fmax(value, axis->min)) - min) / (max - min) : 0;
    return axis->from + fmin(share, 1) * (axis->to - axis->from);
}

// Returns a number from the series ... 0.5, 1, 2, 5, 10, 20 ..., where index 0 gives 1.
static double round_number(int index) {
    static const double steps[] = {1, 2, 5};
    int power = (int)floor(index / 3.0);
    return steps[index - 3 * power] * pow(10, power);
}

static GArray *ticks_of(const Axis *axis) {
    enum { FIRST = -12, LAST = 39 };
    GArray *ticks = g_array_new(false, false, sizeof(double));
    if (!(axis->max > axis->min))
        return ticks;
    // A short logarithmic axis would have too few ticks, so it gets evenly spaced values too.
    if (axis->scale == SCALE_LINEAR || axis->max < 8 * axis->min) {
        int index = FIRST;
        while (index < LAST && axis->max / round_number(index) > 8)
            index++;
        for (int i = 0; i <= 8 && i * round_number(index) <= axis->max; i++)
            if (i * round_number(index) >= axis->min)
                g_array_append_vals(ticks, &(double){i * round_number(index)}, 1);
        return ticks;
    }
    if (axis->min == 0)
        g_array_append_val(ticks, axis->min);
    double min = axis->min > 0 ? axis->min : 1;
    int stride = axis->max / min > 500 ? 3 : 1;
    for (int index = FIRST; index < LAST; index += stride)
        if (round_number(index) >= min && round_number(index) <= axis->max)
            g_array_append_vals(ticks, &(double){round_number(index)}, 1);
    return ticks;
}

static void open_chart(GString *page, const char *title, const Axis *x, double bottom,
                       const char *unit) {
    html(page, "<svg viewBox='0 0 %d %.0f' role='img' aria-label='%s'>", CHART_WIDTH, bottom + 42,
         title);
    g_autoptr(GArray) ticks = ticks_of(x);
    for (guint i = 0; i < ticks->len; i++) {
        double value = g_array_index(ticks, double, i), at = axis_place(x, value);
        html(page,
             "<path class='grid' d='M%.1f 0V%.0f'/><text class='tick mid' x='%.1f' "
             "y='%.0f'>%s</text>",
             at, bottom, at, bottom + 16, tick_label(value).text);
    }
    html(page, "<text class='tick mid' x='%.0f' y='%.0f'>%s</text>\n", (x->from + x->to) / 2,
         bottom + 36, unit);
}

void chart_rows(GString *page, const char *title, const char *const *names, size_t count, Axis *x,
                const char *unit) {
    open_chart(page, title, x, (double)count * CHART_ROW, unit);
    for (size_t i = 0; i < count; i++)
        html(page, "<text class='end' x='%.0f' y='%.0f'>%s</text>", x->from - 10,
             chart_row_middle(i) + 5, names[i]);
}

void chart_bar(GString *page, const Axis *x, size_t row, const char *mode, Interval interval) {
    double y = chart_row_middle(row);
    html(page, "<rect class='fill %s' x='%.0f' y='%.0f' width='%.1f' height='20' rx='2'/>",
         chart_class(mode).text, x->from, y - 10, fmax(1, axis_place(x, interval.value) - x->from));
    if (!isnan(interval.low))
        html(page, "<path class='whisker' d='M%.1f %.0fv10m0 -5H%.1fm0 -5v10'/>",
             axis_place(x, interval.low), y - 5, axis_place(x, interval.high));
}

typedef struct {
    const char *name;
    double x, y, label_y;
} LineEnd;

static LineEnd draw_line(GString *page, const Line *line, const Axis *x, const Axis *y) {
    enum { MAX_DOTS = 16 };
    LineEnd end = {line->name, NAN, NAN, NAN};
    g_autoptr(GString) path = g_string_new(NULL);
    html(page, "<g class='%s'>", chart_class(line->name).text);
    for (guint i = 0; i < line->samples->len; i++) {
        Sample sample = g_array_index(line->samples, Sample, i);
        if (isnan(sample.y.value))
            continue;
        end.x = axis_place(x, sample.x);
        end.y = end.label_y = axis_place(y, sample.y.value);
        g_string_append_printf(path, "%c%.1f %.1f", path->len ? 'L' : 'M', end.x, end.y);
        if (!isnan(sample.y.low))
            html(page, "<path class='range' d='M%.1f %.1fV%.1f'/>", end.x,
                 axis_place(y, sample.y.low), axis_place(y, sample.y.high));
        if (line->samples->len <= MAX_DOTS)
            html(page, "<circle class='fill' cx='%.1f' cy='%.1f' r='3'/>", end.x, end.y);
    }
    html(page, "<path class='line' d='%s'/></g>\n", path->str);
    return end;
}

static int higher_first(const void *a, const void *b) {
    double one = ((const LineEnd *)a)->y, other = ((const LineEnd *)b)->y;
    return (one > other) - (one < other);
}

// Moves the labels apart until none overlap, and joins each label to its line with dots.
static void label_lines(GString *page, LineEnd *ends, size_t count, const Axis *x, double bottom) {
    enum { SPACING = 16 };
    qsort(ends, count, sizeof *ends, higher_first);
    for (size_t i = 1; i < count; i++)
        ends[i].label_y = fmax(ends[i].y, ends[i - 1].label_y + SPACING);
    for (size_t i = count; i-- > 0;)
        ends[i].label_y =
            fmin(ends[i].label_y, i + 1 < count ? ends[i + 1].label_y - SPACING : bottom);
    for (const LineEnd *end = ends; end < ends + count; end++)
        html(
            page,
            "<path class='tie %s' d='M%.1f %.1fH%.0fL%.0f %.1f'/><text x='%.0f' y='%.1f'>%s</text>",
            chart_class(end->name).text, end->x, end->y, x->to + 4, x->to + 20, end->label_y,
            x->to + 24, end->label_y + 4, end->name);
}

void chart_lines(GString *page, const char *title, Line *lines, size_t count, Scale x_scale,
                 const char *x_unit) {
    enum { LEFT = 100, BOTTOM = 340 };
    Axis x = axis_new(LEFT, CHART_WIDTH - 110, x_scale), y = axis_new(BOTTOM, 8, SCALE_LOG);
    for (const Line *line = lines; line < lines + count; line++)
        for (guint i = 0; i < line->samples->len; i++) {
            axis_cover(&x, g_array_index(line->samples, Sample, i).x);
            axis_cover(&y, g_array_index(line->samples, Sample, i).y.value);
        }
    open_chart(page, title, &x, BOTTOM, x_unit);
    g_autoptr(GArray) ticks = ticks_of(&y);
    for (guint i = 0; i < ticks->len; i++) {
        double value = g_array_index(ticks, double, i), at = axis_place(&y, value);
        html(page,
             "<path class='grid' d='M%d %.1fH%.0f'/><text class='tick end' x='%d' y='%.1f'>%s "
             "ms</text>",
             LEFT, at, x.to, LEFT - 6, at + 4, tick_label(value).text);
    }
    double hz = axis_place(&y, FRAME_AT_60_HZ_MS);
    if (y.min < FRAME_AT_60_HZ_MS && FRAME_AT_60_HZ_MS < y.max)
        html(
            page,
            "<path class='mark' d='M%d %.1fH%.0f'/><text class='tick' x='%d' y='%.1f'>60 Hz</text>",
            LEFT - 4, hz, x.to, 0, hz + 4);
    LineEnd ends[MODES_MAX];
    size_t drawn = 0;
    for (size_t i = 0; i < count; i++) {
        ends[drawn] = draw_line(page, &lines[i], &x, &y);
        drawn += !isnan(ends[drawn].y);
        g_array_unref(lines[i].samples);
    }
    label_lines(page, ends, drawn, &x, BOTTOM);
    html(page, "</svg>\n");
}
