#include "measure/verdict.h"

#include "base/text.h"

static const ModeResult *row_of(const BenchResult *result, const Mode *mode) {
    for (const ModeResult *row = result->modes; row < result->modes + result->mode_count; row++)
        if (row->frames.count > 0 && (!mode || row->mode == mode))
            return row;
    return NULL;
}

const ModeResult *verdict_yardstick(const BenchResult *result) {
    const ModeResult *row = row_of(result, &mode_instanced);
    return !result->raced ? NULL : row ? row : row_of(result, NULL);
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

static const ModeResult *fastest(const BenchResult *result, bool exact) {
    const ModeResult *best = NULL;
    for (const ModeResult *row = result->modes; row < result->modes + result->mode_count; row++)
        if (row->frames.count > 0 && !(exact && row->mode->approximate) &&
            (!best || frames_ratio(&row->frames, &best->frames).value < 1))
            best = row;
    return best;
}

static Text bytes_of(const ModeResult *row) {
    return text_bytes(row->once.cpu + row->once.gpu + row->each.cpu + row->each.gpu);
}

static Text calls_of(const ModeResult *row) {
    return text_count(VECTOR_AT(&row->frames, FrameRecord, 0).calls.draw_calls);
}

static char *answer(const BenchResult *result, const ModeResult *best) {
    const ModeResult *choice = best;
    size_t ranked = 0;
    for (const ModeResult *row = result->modes; row < result->modes + result->mode_count; row++) {
        Interval ratio = frames_ratio(&row->frames, &best->frames);
        ranked += row->frames.count > 0;
        if (verdict_prefers(row->mode, choice->mode, ratio))
            choice = row;
    }
    Text ms = text_figure(frames_typical(&choice->frames).value);
    if (ranked == 1 || result->rounds < 2)
        return g_strdup_printf("%s takes %s ms a frame%s.", choice->name, ms.text,
                               ranked > 1 ? ", the least in this one round" : "");
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "Use %s: %s ms a frame", choice->name, ms.text);
    const ModeResult *rival = choice != best ? best : NULL;
    for (const ModeResult *row = result->modes;
         choice == best && row < result->modes + result->mode_count; row++)
        if (row != best && row->frames.count > 0 &&
            (!rival || frames_ratio(&row->frames, &rival->frames).value < 1))
            rival = row;
    if (rival) {
        phrase_speed(g_string_append(text, ". "), "It", rival->name,
                     frames_ratio(&choice->frames, &rival->frames));
        g_string_append(text, choice == best ? ", the next best" : ", and is simpler");
    }
    const ModeResult *exact = fastest(result, true);
    if (choice->mode->approximate && exact)
        g_string_append_printf(text, ". For the exact picture, use %s", exact->name);
    return g_string_free(g_string_append_c(text, '.'), false);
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
    const ModeResult *best = fastest(result, false);
    if (!best || !result->raced)
        return sentences;
    g_ptr_array_add(sentences, answer(result, best));
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        const ModeResult *after = row_of(result, steps[i].after);
        const ModeResult *before = row_of(result, steps[i].before);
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
