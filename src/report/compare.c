#include "report/compare.h"

#include "base/text.h"
#include "bench/verdict.h"

#define COLUMNS "  %-11s %9s %9s  %-24s %-26s %s\n"

// No interval from within two runs can see a machine's drift between them. It stays under this.
static const double DRIFT_BETWEEN_RUNS = 1.5;

typedef enum { WITHIN, NOISY, SLOWER, FAR_SLOWER } Standing;

static Standing standing_of(Interval ratio, double threshold) {
    double allowed = 1 + threshold;
    if (ratio.low > allowed)
        return ratio.low > DRIFT_BETWEEN_RUNS ? FAR_SLOWER : SLOWER;
    // It is over, or else the noise is wider than the threshold and could hide that it is.
    return ratio.high <= allowed || (ratio.value <= allowed && ratio.high / ratio.value <= allowed)
               ? WITHIN
               : NOISY;
}

// Each round's median, over the fixed workload's in that round. Empty if the run has none.
static GArray *relative_rounds(const Results *results, const Series *series) {
    const cJSON *fixed = json_get(results->summary, "fixed_workload");
    GArray *rounds = round_medians(&series->frames);
    guint count = 0;
    for (const cJSON *ms = json_first(fixed, "round_ms");
         ms && cJSON_GetNumberValue(ms) > 0 && count < rounds->len; ms = ms->next)
        g_array_index(rounds, double, count++) /= ms->valuedouble;
    bool usable = count == rounds->len && json_figure(fixed, "version") == FIXED_WORKLOAD_VERSION;
    return g_array_set_size(rounds, usable ? count : 0);
}

static Interval ratio_between(GArray *after, GArray *before) {
    Interval ratio =
        ratio_of_runs((double *)after->data, after->len, (double *)before->data, before->len);
    g_array_unref(after);
    g_array_unref(before);
    return ratio;
}

static Ruling judge_alone(Standing as_is, const char **why) {
    *why = as_is == FAR_SLOWER ? "slower" : as_is == WITHIN ? "" : "no fixed workload to tell by";
    return as_is == FAR_SLOWER ? RULING_REGRESSION : as_is == WITHIN ? RULING_FINE : RULING_UNSURE;
}

static Ruling judge_times(Interval plain, Interval relative, double threshold, bool same_machine,
                          const char **why) {
    Standing as_is = standing_of(plain, threshold), by_gauge = standing_of(relative, threshold);
    *why = "too much noise to tell; run more rounds";
    if (isnan(relative.value))
        return judge_alone(as_is, why);
    if (MIN(as_is, by_gauge) >= SLOWER || MAX(as_is, by_gauge) == FAR_SLOWER) {
        *why = by_gauge < SLOWER ? "slower, as is the fixed workload"
               : as_is < SLOWER  ? "slower, though a faster machine hides it"
                                 : "slower";
        return RULING_REGRESSION;
    }
    if (by_gauge == WITHIN || (as_is == WITHIN && by_gauge == NOISY && same_machine)) {
        *why = as_is == SLOWER ? "the machine was slower, not the mode"
               : plain.high < 1 / (1 + threshold) && relative.high < 1 / (1 + threshold) ? "faster"
                                                                                         : "";
        return RULING_FINE;
    }
    if (by_gauge == SLOWER)
        *why = "slower only against the fixed workload; cannot tell";
    return RULING_UNSURE;
}

// Counts are exact. Bytes move a little with each compiler, so they get the threshold.
static bool counts_grew(const Series *before, const Series *after, double threshold,
                        GString *said) {
    static const char *const keys[] = {"draw_calls", "instances", "triangles", "cpu_bytes",
                                       "gpu_bytes"};
    bool grew = false;
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        double was = json_figure(before->summary, keys[i]),
               is = json_figure(after->summary, keys[i]);
        double slack = g_str_has_suffix(keys[i], "bytes") ? threshold * was : 0;
        grew |= !(is <= was + slack);
        if (!(fabs(is - was) <= slack))
            g_string_append_printf(said, "%s%s %.0f, was %.0f", said->len ? "; " : "", keys[i], is,
                                   was);
    }
    return grew;
}

// Other programs stretch the wall clock's times, and hardly the process's own.
static bool machine_was_busy(const Series *before, const Series *after, Interval plain,
                             Interval relative) {
    double cpu = json_figure(json_get(after->summary, "cpu_ms"), "mean") /
                 json_figure(json_get(before->summary, "cpu_ms"), "mean");
    return plain.value / relative.value > 1.1 && cpu < sqrt(plain.value);
}

static bool ran(const Series *series) {
    return series && series->frames.count > 0;
}

static Ruling compare_mode(const Results *baseline, const Results *run, const char *name,
                           double threshold, FILE *out) {
    static const char *const words[] = {"ok", "UNSURE", "MISSING", "REGRESSION"};
    const Series *before = results_find(baseline, name), *after = results_find(run, name);
    if (!ran(before) || !ran(after)) {
        const Series *absent = ran(before) ? after : before;
        fprintf(out, "  %-11s MISSING from the %s: %s\n", name, ran(before) ? "run" : "baseline",
                absent ? json_text(absent->summary, "reason", "skipped") : "it was not asked for");
        return RULING_UNLIKE;
    }
    Interval plain = ratio_between(round_medians(&after->frames), round_medians(&before->frames));
    Interval relative =
        ratio_between(relative_rounds(run, after), relative_rounds(baseline, before));
    bool same_machine = cJSON_Compare(json_get(baseline->summary, "machine"),
                                      json_get(run->summary, "machine"), true);
    const char *why = NULL;
    Ruling ruling = judge_times(plain, relative, threshold, same_machine, &why);
    if (ruling == RULING_REGRESSION && machine_was_busy(before, after, plain, relative)) {
        ruling = RULING_UNSURE;
        why =
            "slower, but so is the fixed workload, and with no more CPU time: the machine was busy";
    }
    g_autoptr(GString) said = g_string_new(why);
    if (counts_grew(before, after, threshold, said))
        ruling = RULING_REGRESSION;
    g_string_prepend(said, said->len ? ": " : "");
    fprintf(out, COLUMNS, name, text_figure(frames_typical(&before->frames).value).text,
            text_figure(frames_typical(&after->frames).value).text,
            phrase_interval(plain, "x").text,
            isnan(relative.value) ? "-" : phrase_interval(relative, "x").text,
            g_string_prepend(said, words[ruling])->str);
    return ruling;
}

Ruling compare_runs(const Results *baseline, const Results *run, double threshold, FILE *out) {
    const char *difference = run_difference(baseline->summary, run->summary);
    const cJSON *settings = json_get(run->summary, "settings");
    if (difference || json_figure(settings, "frames") == 0) {
        fprintf(out, "  A DIFFERENT WORKLOAD: %s%s\n", difference ? "they differ in " : "",
                difference ? difference : "nothing was raced");
        return RULING_UNLIKE;
    }
    fprintf(out, COLUMNS, "mode", "was, ms", "is, ms", "as they are (95%)",
            "against the fixed workload", "");
    Ruling worst = RULING_FINE;
    for (size_t i = 0; i < baseline->count + run->count; i++) {
        const char *name =
            (i < baseline->count ? baseline->modes[i] : run->modes[i - baseline->count]).name;
        if (i >= baseline->count && results_find(baseline, name))
            continue;
        Ruling ruling = compare_mode(baseline, run, name, threshold, out);
        worst = MAX(worst, ruling);
    }
    if (json_figure(settings, "frames") !=
        json_figure(json_get(baseline->summary, "settings"), "frames"))
        fputs("  The runs sampled the camera's path at different points. Give both the same "
              "--frames.\n",
              out);
    return worst;
}
