// The sections of report.html that show a benchmark.
#include "report/page_sections.h"

#include "bench/verdict.h"
#include "report/chart.h"

enum { NAMES_END = 104 };

// Each chart has a row for each mode that was measured.
typedef struct {
    size_t count;
    const Series *series[MODES_MAX];
    const char *names[MODES_MAX];
    const char *baseline_mode; // NULL in a log of the window, which has no ratios
} Rows;

static IntervalText ratio_of(const Rows *rows, const Series *series) {
    Interval ratio = json_interval(json_get(series->summary, "ratio"));
    if (isnan(ratio.value) || g_strcmp0(series->name, rows->baseline_mode) == 0)
        return (IntervalText){""};
    return isnan(ratio.low) || ratio_shows_difference(ratio)
               ? interval_text(ratio, "\u00d7")
               : (IntervalText){"no measurable difference"};
}

static void add_frame_times(GString *page, const Rows *rows) {
    Axis x = axis_new(NAMES_END, CHART_WIDTH - 280, SCALE_LINEAR);
    for (size_t i = 0; i < rows->count; i++) {
        Interval ms = frames_typical(&rows->series[i]->frames);
        axis_cover(&x, fmax(ms.value, fmin(ms.high, 1.5 * ms.value)));
    }
    html(page, "<section><h2>Frame time of each mode</h2><p class='note'>A shorter bar is "
               "better. Each bar is the geometric mean of the rounds' median frame times, and the "
               "thin line is its 95%% confidence interval.</p>\n");
    chart_rows(page, "Frame time of each mode", rows->names, rows->count, &x,
               "milliseconds per frame");
    for (size_t i = 0; i < rows->count; i++) {
        Interval ms = frames_typical(&rows->series[i]->frames);
        double y = chart_row_middle(i);
        chart_bar(page, &x, i, rows->names[i], ms);
        html(page,
             "<text class='end' x='%.0f' y='%.0f'>%s ms</text><text x='%.0f' y='%.0f'>%s</text>\n",
             x.to + 76, y + 5, text_number(ms.value).text, x.to + 96, y + 5,
             ratio_of(rows, rows->series[i]).text);
    }
    if (rows->baseline_mode)
        html(page, "<text class='tick' x='%.0f' y='%zu'>time relative to %s</text>", x.to + 96,
             rows->count * CHART_ROW + 16, rows->baseline_mode);
    html(page, "</svg>\n");
}

static ShortText count_in(const Series *series, const char *key) {
    double count = json_figure(series->summary, key);
    return count >= 0 && count < 1e18 ? text_count((uint64_t)count) : (ShortText){"-"};
}

static void add_table(GString *page, const Results *results) {
    static const char *const times[][2] = {
        {"frame_ms", "median"}, {"frame_ms", "mean"},    {"frame_ms", "p95"}, {"frame_ms", "p99"},
        {"frame_ms", "worst"},  {"submit_ms", "median"}, {"cpu_ms", "mean"},  {"gpu_ms", "median"}};
    html(page, "<div class='wide'><table><tr><th>mode<th>draw calls<th>triangles<th>median<th>mean"
               "<th>p95<th>p99<th>worst<th>submit<th>CPU<th>GPU<th>1%% low\n");
    for (const Series *series = results->modes; series < results->modes + results->count;
         series++) {
        html(page, "<tr><th>%s", series->name);
        if (series->frames.count == 0) {
            html(page, "<td class='reason' colspan='11'>skipped: %s\n",
                 json_text(series->summary, "reason", ""));
            continue;
        }
        html(page, "<td>%s<td>%s", count_in(series, "draw_calls").text,
             count_in(series, "triangles").text);
        for (size_t i = 0; i < G_N_ELEMENTS(times); i++)
            html(
                page, "<td>%s",
                text_number(json_figure(json_get(series->summary, times[i][0]), times[i][1])).text);
        html(page, "<td>%s\n",
             text_number(json_figure(series->summary, "one_percent_low_fps")).text);
    }
    html(page, "</table></div><p class='note'>Times are in milliseconds. 95%% of the frames are "
               "faster than p95. "
               "Submit is the time spent in OpenGL calls, and CPU is the mean time that all the "
               "threads used. The 1%% low is the frame rate of the slowest 1%% of the "
               "frames.</p></section>\n");
}

static void add_bottlenecks(GString *page, const Rows *rows) {
    g_autoptr(GString) list = g_string_new(NULL);
    for (size_t i = 0; i < rows->count; i++) {
        const char *sentence =
            json_text(json_get(rows->series[i]->summary, "bottleneck"), "sentence", NULL);
        if (sentence)
            html(list, "<li>%s</li>\n", sentence);
    }
    if (list->len > 0)
        g_string_append_printf(
            page, "<section><h2>What limits each mode</h2><ul>\n%s</ul></section>\n", list->str);
}

// A long run is shown in groups of frames. Each group shows its slowest frame, so no stutter is
// lost.
static void add_timeline(GString *page, const Rows *rows) {
    enum { MAX_SAMPLES = 400 };
    Line lines[MODES_MAX];
    for (size_t i = 0; i < rows->count; i++) {
        const Vector *frames = &rows->series[i]->frames;
        lines[i] = (Line){rows->names[i], g_array_new(false, false, sizeof(Sample))};
        size_t stride = (frames->count + MAX_SAMPLES - 1) / MAX_SAMPLES;
        for (size_t first = 0; first < frames->count; first += stride) {
            Vector group = {.items = &VECTOR_AT(frames, FrameRecord, first),
                            .count = MIN(stride, frames->count - first)};
            Sample sample = {(double)first, {frames_summary(&group, frame_ms).worst, NAN, NAN}};
            g_array_append_val(lines[i].samples, sample);
        }
    }
    html(page, "<section><h2>Frame time over the run</h2><p class='note'>If all the lines move "
               "together, the cause is the machine or the view, and not one mode.</p>\n");
    chart_lines(page, "Frame time over the run", lines, rows->count, SCALE_LINEAR, "frame");
    html(page, "</section>\n");
}

static void add_histograms(GString *page, const Rows *rows) {
    enum { BIN_WIDTH = 6, BINS = (CHART_WIDTH - 20 - NAMES_END) / BIN_WIDTH + 1 };
    Axis x = axis_new(NAMES_END, CHART_WIDTH - 20, SCALE_LOG);
    for (size_t i = 0; i < rows->count; i++)
        for (size_t f = 0; f < rows->series[i]->frames.count; f++)
            axis_cover(&x, VECTOR_AT(&rows->series[i]->frames, FrameRecord, f).frame_ms);
    html(page, "<section><h2>Distribution of frame times</h2><p class='note'>These histograms "
               "count every frame. A steady mode has a narrow peak, and a bar far to the right of "
               "the peak is a stutter.</p>\n");
    chart_rows(page, "Distribution of frame times", rows->names, rows->count, &x,
               "milliseconds per frame, on a logarithmic scale");
    for (size_t i = 0; i < rows->count; i++) {
        double bins[BINS] = {0}, fullest = 1, base = chart_row_middle(i) + 12;
        for (size_t f = 0; f < rows->series[i]->frames.count; f++) {
            double at =
                axis_place(&x, VECTOR_AT(&rows->series[i]->frames, FrameRecord, f).frame_ms);
            fullest = fmax(fullest, ++bins[(int)(at - NAMES_END) / BIN_WIDTH]);
        }
        html(page, "<path class='grid' d='M%d %.0fH%.0f'/><path class='fill %s' d='", NAMES_END,
             base, x.to, chart_class(rows->names[i]).text);
        for (int bin = 0; bin < BINS; bin++)
            if (bins[bin] > 0)
                html(page, "M%d %.0fv%.1fh%dV%.0fz", NAMES_END + bin * BIN_WIDTH, base,
                     -2 - 22 * bins[bin] / fullest, BIN_WIDTH - 1, base);
        html(page, "'/>\n");
    }
    html(page, "</svg></section>\n");
}

static ShortText as_bytes(double value) {
    return value >= 0 && value < 1e18 ? text_bytes((uint64_t)value) : (ShortText){"-"};
}

static void add_memory(GString *page, const Rows *rows) {
    enum { COLUMN = 100, FIRST_COLUMN = CHART_WIDTH - 2 * COLUMN - 4 };
    static const char *const headings[] = {"shared", "per-instance", "driver"};
    Axis x = axis_new(NAMES_END, FIRST_COLUMN - COLUMN, SCALE_LINEAR);
    double parts[MODES_MAX][3] = {0};
    for (size_t i = 0; i < rows->count; i++) {
        const cJSON *mode = rows->series[i]->summary;
        parts[i][0] = json_figure(mode, "shared_cpu_bytes") + json_figure(mode, "shared_gpu_bytes");
        parts[i][1] =
            json_figure(mode, "instance_cpu_bytes") + json_figure(mode, "instance_gpu_bytes");
        parts[i][2] = json_figure(mode, "driver_bytes");
        axis_cover(&x, (parts[i][0] + parts[i][1]) / 1e6);
    }
    html(page,
         "<section><h2>Memory</h2><p class='note'>Each bar shows the bytes that a mode allocated "
         "on the CPU and the GPU together. The driver column shows how much more the process grew, "
         "and is not part of the bar.</p>\n");
    chart_rows(page, "Memory of each mode", rows->names, rows->count, &x, "megabytes");
    for (size_t i = 0; i < rows->count; i++) {
        double y = chart_row_middle(i);
        chart_bar(page, &x, i, rows->names[i],
                  (Interval){(parts[i][0] + parts[i][1]) / 1e6, NAN, NAN});
        for (int part = 0; part < 3; part++)
            html(page, "<text class='end' x='%d' y='%.0f'>%s</text>", FIRST_COLUMN + part * COLUMN,
                 y + 5, as_bytes(parts[i][part]).text);
    }
    for (int part = 0; part < 3; part++)
        html(page, "<text class='tick end' x='%d' y='%zu'>%s</text>", FIRST_COLUMN + part * COLUMN,
             rows->count * CHART_ROW + 16, headings[part]);
    html(page, "</svg></section>\n");
}

void page_bench(GString *page, const Results *results) {
    Rows rows = {.baseline_mode = json_text(results->summary, "ratios_to", NULL)};
    for (const Series *series = results->modes; series < results->modes + results->count; series++)
        if (series->frames.count > 0) {
            rows.names[rows.count] = series->name;
            rows.series[rows.count++] = series;
        }
    add_frame_times(page, &rows);
    add_table(page, results);
    add_bottlenecks(page, &rows);
    add_timeline(page, &rows);
    add_histograms(page, &rows);
    add_memory(page, &rows);
}
