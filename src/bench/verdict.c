#include "bench/verdict.h"

#include "modes/modes.h"

const ModeResult *verdict_baseline(const BenchResult *result) {
    const ModeResult *row = bench_result_find(result, &mode_instanced);
    return !result->interleaved ? NULL : row ? row : bench_result_find(result, NULL);
}

IntervalText interval_text(Interval interval, const char *unit) {
    IntervalText phrase;
    int end =
        g_snprintf(phrase.text, sizeof phrase.text, "%s%s", text_number(interval.value).text, unit);
    if (!isnan(interval.low))
        g_snprintf(phrase.text + end, (gulong)(sizeof phrase.text - end), " (%s to %s)",
                   text_number(interval.low).text, text_number(interval.high).text);
    return phrase;
}

void describe_speed(GString *text, const char *a, const char *b, Interval ratio) {
    if (!isnan(ratio.low) && !ratio_shows_difference(ratio))
        g_string_append_printf(text, "%s shows no measurable difference from %s", a, b);
    else if (ratio.value <= 1)
        g_string_append_printf(text, "%s is %s as fast as %s", a,
                               interval_text(ratio_inverse(ratio), "x").text, b);
    else
        g_string_append_printf(text, "%s takes %s as long as %s", a, interval_text(ratio, "x").text,
                               b);
}

static Interval ratio_of(const TimedMode *a, const TimedMode *b) {
    return frames_ratio(a->frames, b->frames);
}

// Returns NULL if no mode qualifies.
static const TimedMode *fastest(const TimedMode *all, size_t count, const TimedMode *except,
                                bool only_exact) {
    const TimedMode *best = NULL;
    for (const TimedMode *row = all; row < all + count; row++)
        if (row != except && !(only_exact && row->mode->approximate) &&
            (!best || ratio_of(row, best).value < 1))
            best = row;
    return best;
}

// Returns the simplest mode that is not measurably slower than `best`. `naive` is a last choice.
static const TimedMode *simplest(const TimedMode *all, size_t count, const TimedMode *best) {
    static const double NEAR_ENOUGH = 1.1;
    const TimedMode *choice = best;
    for (size_t i = count; i-- > 0;) {
        Interval ratio = ratio_of(&all[i], best);
        if (ratio.low <= 1 && ratio.value < NEAR_ENOUGH && all[i].mode->shares &&
            (all[i].mode->key <= choice->mode->key || !choice->mode->shares))
            choice = &all[i];
    }
    return choice;
}

const TimedMode *choice_explain(GString *text, const TimedMode *timed, size_t count) {
    const TimedMode *best = fastest(timed, count, NULL, false),
                    *exact = fastest(timed, count, NULL, true);
    g_assert(best);
    // A mode that changes the picture is recommended only if it is measurably faster.
    const TimedMode *choice =
        simplest(timed, count, exact && ratio_of(exact, best).low <= 1 ? exact : best);
    Interval ms = frames_typical(choice->frames);
    if (count == 1 || isnan(ms.low)) {
        g_string_append_printf(
            text, "%s takes %s ms per frame%s.", choice->name, text_number(ms.value).text,
            count > 1 ? ", which was the shortest time in this single round" : "");
        return choice;
    }
    const TimedMode *other_mode = fastest(timed, count, choice, false);
    g_string_append_printf(text, "Use %s, which takes %s ms per frame. ", choice->name,
                           text_number(ms.value).text);
    describe_speed(text, "It", other_mode->name, ratio_of(choice, other_mode));
    g_string_append(text, choice == best || choice->mode == other_mode->mode
                              ? ", which is the next best mode."
                          : other_mode->mode->approximate ? ", and it draws the exact picture."
                                                          : ", and it is simpler.");
    if (choice->mode->approximate && exact)
        g_string_append_printf(text, " For the exact picture, use %s.", exact->name);
    return choice;
}

static ShortText calls_of(const ModeResult *row) {
    return text_count(VECTOR_AT(&row->frames, FrameRecord, 0).calls.draw_calls);
}

static char *recommendation(const BenchResult *result) {
    TimedMode timed[MODES_MAX];
    size_t count = 0;
    for (const ModeResult *row = result->modes; row < result->modes + result->mode_count; row++)
        if (row->frames.count > 0)
            timed[count++] = (TimedMode){row->name, row->mode, &row->frames};
    GString *text = g_string_new(NULL);
    choice_explain(text, timed, count);
    return g_string_free(text, false);
}

GPtrArray *verdict_of(const BenchResult *result) {
    static const struct {
        const char *step;
        const Mode *after, *before;
    } steps[] = {{"Sharing", &mode_shared, &mode_naive},
                 {"Instancing", &mode_instanced, &mode_shared},
                 {"Static batching", &mode_batched, &mode_instanced},
                 {"Drawing less", &mode_culled, &mode_instanced}};
    GPtrArray *sentences = g_ptr_array_new_with_free_func(g_free);
    if (!verdict_baseline(result))
        return sentences;
    g_ptr_array_add(sentences, recommendation(result));
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        const ModeResult *after = bench_result_find(result, steps[i].after);
        const ModeResult *before = bench_result_find(result, steps[i].before);
        if (!after || !before)
            continue;
        GString *text = g_string_append(g_string_new(steps[i].step), ": ");
        describe_speed(text, after->name, before->name,
                       frames_ratio(&after->frames, &before->frames));
        if (after->mode == &mode_instanced)
            g_string_append_printf(text, ", and the number of draw calls goes from %s to %s.",
                                   calls_of(before).text, calls_of(after).text);
        else
            g_string_append_printf(text, ", and the memory use goes from %s to %s.",
                                   text_bytes(bench_result_bytes(before)).text,
                                   text_bytes(bench_result_bytes(after)).text);
        g_ptr_array_add(sentences, g_string_free(text, false));
    }
    return sentences;
}
