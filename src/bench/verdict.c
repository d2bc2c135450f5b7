#include "bench/verdict.h"

#include "base/text.h"
#include "bench/choice.h"
#include "modes/modes.h"

const ModeResult *verdict_baseline(const BenchResult *result) {
    const ModeResult *row = bench_result_find(result, &mode_instanced);
    return !result->interleaved ? NULL : row ? row : bench_result_find(result, NULL);
}

Phrase phrase_interval(Interval interval, const char *unit) {
    Phrase phrase;
    int end =
        g_snprintf(phrase.text, sizeof phrase.text, "%s%s", text_figure(interval.value).text, unit);
    if (!isnan(interval.low))
        g_snprintf(phrase.text + end, sizeof phrase.text - end, " (%s to %s)",
                   text_figure(interval.low).text, text_figure(interval.high).text);
    return phrase;
}

void phrase_speed(GString *text, const char *a, const char *b, Interval ratio) {
    if (!isnan(ratio.low) && !ratio_shows_difference(ratio))
        g_string_append_printf(text, "%s shows no measurable difference from %s", a, b);
    else if (ratio.value <= 1)
        g_string_append_printf(text, "%s is %s as fast as %s", a,
                               phrase_interval(ratio_inverse(ratio), "x").text, b);
    else
        g_string_append_printf(text, "%s takes %s as long as %s", a,
                               phrase_interval(ratio, "x").text, b);
}

static Text bytes_of(const ModeResult *row) {
    return text_bytes(bench_result_bytes(row));
}

static Text calls_of(const ModeResult *row) {
    return text_count(VECTOR_AT(&row->frames, FrameRecord, 0).calls.draw_calls);
}

static char *answer(const BenchResult *result) {
    Contender contenders[MODES_MAX];
    size_t count = 0;
    for (const ModeResult *row = result->modes; row < result->modes + result->mode_count; row++)
        if (row->frames.count > 0)
            contenders[count++] = (Contender){row->name, row->mode, &row->frames};
    GString *text = g_string_new(NULL);
    choice_explain(text, contenders, count);
    return g_string_free(text, false);
}

GPtrArray *verdict_of(const BenchResult *result) {
    static const struct {
        const char *step;
        const Mode *after, *before;
        bool counts_calls;
    } steps[] = {{"Sharing", &mode_shared, &mode_naive, false},
                 {"Instancing", &mode_instanced, &mode_shared, true},
                 {"Baking", &mode_batched, &mode_instanced, false},
                 {"Drawing less", &mode_culled, &mode_instanced, false}};
    GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);
    if (!verdict_baseline(result))
        return sentences;
    g_ptr_array_add(sentences, answer(result));
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        const ModeResult *after = bench_result_find(result, steps[i].after);
        const ModeResult *before = bench_result_find(result, steps[i].before);
        if (!after || !before)
            continue;
        GString *text = g_string_append(g_string_new(steps[i].step), ": ");
        phrase_speed(text, after->name, before->name,
                     frames_ratio(&after->frames, &before->frames));
        Text (*measure)(const ModeResult *) = steps[i].counts_calls ? calls_of : bytes_of;
        g_string_append_printf(text, ", and takes %s from %s to %s.",
                               steps[i].counts_calls ? "the draw calls" : "the memory",
                               measure(before).text, measure(after).text);
        g_ptr_array_add(sentences, g_string_free(text, false));
    }
    return sentences;
}
