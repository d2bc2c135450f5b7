// The sections of report.html that show a sweep.
#include "report/page_sections.h"

#include "bench/verdict.h"
#include "report/chart.h"

void page_sweep(GString *page, const cJSON *sweep) {
    const char *unit = json_text(sweep, "unit", "");
    Line lines[MODES_MAX];
    size_t count = 0;
    for (const cJSON *mode = json_first(sweep, "modes"); mode && count < MODES_MAX;
         mode = mode->next) {
        Line *line = &lines[count++];
        *line = (Line){json_text(mode, "name", ""), g_array_new(false, false, sizeof(Sample))};
        const cJSON *value = json_first(sweep, "values"), *ms = json_first(mode, "frame_ms");
        for (; value && ms; value = value->next, ms = ms->next)
            g_array_append_vals(line->samples, &(Sample){value->valuedouble, json_interval(ms)}, 1);
    }
    html(page, "<section><h2>Frame time by %s</h2>\n<ul>\n", unit);
    html_items(page, sweep, "findings");
    html_items(page, sweep, "advice");
    html(page, "</ul>\n");
    chart_lines(page, "Frame time through the sweep", lines, count,
                cJSON_GetNumberValue(json_first(sweep, "values")) > 0 ? SCALE_LOG
                                                                      : SCALE_LOG_FROM_ZERO,
                unit);
    html(page,
         "<p class='note'>Both scales are logarithmic, and the vertical lines are 95%% "
         "confidence intervals. A line ends where its mode becomes too slow or needs too much "
         "memory.</p><ul class='note'>\n");
    html_items(page, sweep, "warnings");
    html(page, "</ul></section>\n");
}

void page_call_costs(GString *page, const cJSON *sweep) {
    static const char *const names[STATE_CHANGES] = {"nothing", "a uniform", "a texture",
                                                     "a vertex array", "a program"};
    const cJSON *costs = json_get(sweep, "call_cost_us");
    if (!costs)
        return;
    Axis x = axis_new(124, CHART_WIDTH - 220, SCALE_LINEAR);
    for (StateChange swap = 0; swap < STATE_CHANGES; swap++)
        axis_cover(&x, 1.1 * json_figure(json_get(costs, state_change_names[swap]), "value"));
    html(page, "<section><h2>The cost of one draw call</h2><p class='note'>Each row changes the "
               "named state before every call. Each call draws one triangle on one pixel, and the "
               "bar shows how much time one more call adds.</p>\n");
    chart_rows(page, "The cost of one draw call", names, STATE_CHANGES, &x, "microseconds");
    for (StateChange swap = 0; swap < STATE_CHANGES; swap++) {
        Interval cost = json_interval(json_get(costs, state_change_names[swap]));
        double y = chart_row_middle(swap);
        chart_bar(page, &x, swap, "instanced", cost);
        html(page, "<text x='%.0f' y='%.0f'>%s</text>\n", x.to + 20, y + 5,
             interval_text(cost, " \u00b5s").text);
    }
    html(page, "</svg></section>\n");
}
