// Turns a sweep's measurements into findings and advice. It assumes nothing about any mode.
#include "bench/sweep.h"

#include "bench/verdict.h"
#include "modes/modes.h"

const Vector *sweep_frames(const Sweep *sweep, size_t point, size_t mode) {
    static const Vector NONE = {0};
    const Candidate *candidate = sweep_point(sweep, point)->candidates[mode];
    return candidate && !sweep->wrong[mode] ? &candidate->frames : &NONE;
}

static double ms_at(const Sweep *sweep, size_t point, size_t mode) {
    return frames_typical(sweep_frames(sweep, point, mode)).value;
}

static ShortText value_at(const Sweep *sweep, size_t point) {
    return text_count((uint64_t)sweep_point(sweep, point)->value);
}

static size_t index_of(const Sweep *sweep, const Mode *mode) {
    size_t m = 0;
    while (sweep->modes[m] && sweep->modes[m] != mode)
        m++;
    return m;
}

double sweep_limit_at_60_hz(const Sweep *sweep, size_t mode) {
    for (size_t p = sweep->points->len; !sweep->variable->larger_is_faster && p-- > 1;) {
        double below = ms_at(sweep, p - 1, mode), above = ms_at(sweep, p, mode);
        double from = sweep_point(sweep, p - 1)->value, to = sweep_point(sweep, p)->value;
        if (below <= FRAME_AT_60_HZ_MS && above > FRAME_AT_60_HZ_MS)
            return floor(from + (to - from) * (FRAME_AT_60_HZ_MS - below) / (above - below));
    }
    return NAN;
}

static void find_limits(Sweep *sweep) {
    g_autoptr(GString) held = g_string_new(NULL), never = g_string_new(NULL);
    for (size_t m = 0; sweep->modes[m]; m++) {
        size_t reached = 0;
        while (reached < sweep->points->len && sweep_frames(sweep, reached, m)->count > 0)
            reached++;
        if (reached == 0)
            continue;
        const char *name = sweep->modes[m]->name, *comma = held->len ? "; " : "";
        double limit = sweep_limit_at_60_hz(sweep, m);
        if (ms_at(sweep, reached - 1, m) <= FRAME_AT_60_HZ_MS)
            g_string_append_printf(held, "%s%s, at least %s", comma, name,
                                   value_at(sweep, reached - 1).text);
        else if (!isnan(limit))
            g_string_append_printf(held, "%s%s, about %s", comma, name, text_rounded(limit).text);
        else
            g_string_append_printf(never, "%s%s", never->len ? ", " : "", name);
    }
    if (held->len > 0)
        text_add_sentence(sweep->findings,
                          "The largest number of %s that each mode draws at 60 Hz is: %s.",
                          sweep->variable->unit, held->str);
    if (never->len > 0)
        text_add_sentence(sweep->findings, "Even with %s %s, these modes do not reach 60 Hz: %s.",
                          value_at(sweep, 0).text, sweep->variable->unit, never->str);
}

static Interval ratio_at(const Sweep *sweep, size_t point, size_t a, size_t b) {
    return frames_ratio(sweep_frames(sweep, point, a), sweep_frames(sweep, point, b));
}

static const char *outcome(Interval ratio) {
    return isnan(ratio.low) ? NULL
           : ratio.high < 1 ? "is faster"
           : ratio.low > 1  ? "is slower"
                            : "shows no measurable difference";
}

static void find_where_instancing_pays(Sweep *sweep, const Mode *other_mode) {
    size_t own = index_of(sweep, &mode_instanced), other = index_of(sweep, other_mode);
    if (!sweep->modes[own] || !sweep->modes[other])
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t first = 0, end = 0; first < sweep->points->len; first = end) {
        const char *said = outcome(ratio_at(sweep, first, own, other));
        while (end < sweep->points->len && outcome(ratio_at(sweep, end, own, other)) == said)
            end++;
        if (!said)
            continue;
        g_string_append_printf(text, "%s%s %s %s", text->len ? "; it " : "", said,
                               end - first > 1 ? "from" : "at", value_at(sweep, first).text);
        if (end - first > 1)
            g_string_append_printf(text, " to %s", value_at(sweep, end - 1).text);
    }
    if (text->len > 0)
        text_add_sentence(sweep->findings, "Compared with %s, by number of %s: instanced %s.",
                          other_mode->name, sweep->variable->unit, text->str);
}

static void advise_at(Sweep *sweep, size_t point) {
    TimedMode timed[MODES_MAX];
    size_t count = 0;
    for (size_t m = 0; sweep->modes[m]; m++)
        if (sweep_frames(sweep, point, m)->count > 0)
            timed[count++] =
                (TimedMode){sweep->modes[m]->name, sweep->modes[m], sweep_frames(sweep, point, m)};
    if (count == 0)
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    double ms = frames_typical(choice_explain(text, timed, count)->frames).value;
    text_add_sentence(sweep->advice, "With %s %s, the recommended mode %s 60 Hz. %s",
                      value_at(sweep, point).text, sweep->variable->unit,
                      ms <= FRAME_AT_60_HZ_MS ? "reaches" : "misses", text->str);
}

static void advise_on_batches(Sweep *sweep) {
    size_t own = index_of(sweep, &mode_instanced), last = sweep->points->len - 1, enough = 0;
    if (!sweep->modes[own] || sweep->experiment.rounds_done < 2 || isnan(ms_at(sweep, last, own)))
        return;
    const Vector *all = sweep_frames(sweep, last, own);
    for (size_t p = 0; p < last; p++)
        if (frames_ratio(sweep_frames(sweep, p, own), all).low > 1)
            enough = p + 1;
    if (enough == 0)
        text_add_sentence(sweep->advice, "Even one object per draw call is not measurably slower "
                                         "than one call for all the objects.");
    else
        text_add_sentence(
            sweep->advice,
            "Put at least %s objects in each draw call. Larger batches are not measurably faster.",
            value_at(sweep, enough).text);
}

static void advise_on_calls(Sweep *sweep) {
    double objects = (double)setup_object_count(sweep->plan.setup);
    Interval cost = sweep->call_costs[CHANGE_OF_UNIFORM];
    if (!(cost.low > 0))
        return;
    double ms = objects * cost.value / 1000;
    text_add_sentence(sweep->advice,
                      "One draw call for each of this world's %s objects would cost about %s ms "
                      "per frame, before anything is drawn. That is %.0f%% of a frame at 60 Hz. "
                      "About %s calls would fill the frame.",
                      text_count((uint64_t)objects).text, text_number(ms).text,
                      100 * ms / FRAME_AT_60_HZ_MS,
                      text_rounded(1000 * FRAME_AT_60_HZ_MS / cost.value).text);
}

void sweep_conclude(Sweep *sweep) {
    sweep->findings = g_ptr_array_new_with_free_func(g_free);
    sweep->advice = g_ptr_array_new_with_free_func(g_free);
    const SweepPoint *first = sweep_point(sweep, 0);
    if (first->is_given && first->setup.world != sweep->plan.setup->world)
        text_add_sentence(sweep->findings,
                          "Each point draws %s balls in place of the world's own objects.",
                          text_count(setup_object_count(&first->setup)).text);
    if (sweep->points->len == 1)
        text_add_sentence(
            sweep->warnings,
            "The sweep has only one point, because this world cannot be varied in that way.");
    if (!sweep->variable->larger_is_faster)
        find_limits(sweep);
    find_where_instancing_pays(sweep, &mode_shared);
    find_where_instancing_pays(sweep, &mode_batched);
    for (size_t p = 0; !sweep->variable->larger_is_faster && p < sweep->points->len; p++)
        if (sweep_point(sweep, p)->is_given || p + 1 == sweep->points->len)
            advise_at(sweep, p);
    if (sweep->variable->larger_is_faster)
        advise_on_batches(sweep);
    advise_on_calls(sweep);
}
