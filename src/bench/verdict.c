#include "bench/verdict.h"

#include "base/text.h"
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

static Interval ratio_of(const Contender *one, const Contender *other) {
    return frames_ratio(one->frames, other->frames);
}

// NULL if all are left out.
static const Contender *fastest(const Contender *all, size_t count, const Contender *except,
                                bool only_exact) {
    const Contender *best = NULL;
    for (const Contender *one = all; one < all + count; one++)
        if (one != except && !(only_exact && one->mode->approximate) &&
            (!best || ratio_of(one, best).value < 1))
            best = one;
    return best;
}

// Of those that cannot be told from `best`, the lowest on the ladder, `naive` aside.
static const Contender *simplest(const Contender *all, size_t count, const Contender *best) {
    static const double NEAR_ENOUGH = 1.1;
    const Contender *choice = best;
    for (size_t i = count; i-- > 0;) {
        Interval ratio = ratio_of(&all[i], best);
        if (ratio.low <= 1 && ratio.value < NEAR_ENOUGH && all[i].mode->shares &&
            (all[i].mode->key <= choice->mode->key || !choice->mode->shares))
            choice = &all[i];
    }
    return choice;
}

const Contender *choice_explain(GString *text, const Contender *contenders, size_t count) {
    const Contender *best = fastest(contenders, count, NULL, false),
                    *exact = fastest(contenders, count, NULL, true);
    g_assert(best);
    // A changed picture is worth having only for a gain that can be measured.
    const Contender *choice =
        simplest(contenders, count, exact && ratio_of(exact, best).low <= 1 ? exact : best);
    Interval ms = frames_typical(choice->frames);
    if (count == 1 || isnan(ms.low)) {
        g_string_append_printf(text, "%s takes %s ms a frame%s.", choice->name,
                               text_figure(ms.value).text,
                               count > 1 ? ", the least in this one round" : "");
        return choice;
    }
    const Contender *rival = fastest(contenders, count, choice, false);
    g_string_append_printf(text, "Use %s: %s ms a frame. ", choice->name,
                           text_figure(ms.value).text);
    phrase_speed(text, "It", rival->name, ratio_of(choice, rival));
    g_string_append(text, choice == best || choice->mode == rival->mode ? ", the next best."
                          : rival->mode->approximate ? ", and draws the exact picture."
                                                     : ", and is simpler.");
    if (choice->mode->approximate && exact)
        g_string_append_printf(text, " For the exact picture, use %s.", exact->name);
    return choice;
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
