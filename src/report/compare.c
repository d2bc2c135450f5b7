#include "report/compare.h"

#include "base/text.h"
#include "bench/verdict.h"
#include "modes/modes.h"

#include <stdio.h>

#define COLUMNS "  %-11s %9s %9s  %-24s %-26s %s\n"

// A machine's speed changes between two runs, and the runs' own intervals cannot show that change.
// We assume that it stays under this factor.
static const double DRIFT_BETWEEN_RUNS = 1.5;

// Says where a ratio of times lies, compared with the threshold.
typedef enum { WITHIN, NOISY, SLOWER, FAR_SLOWER } Slowdown;

typedef struct {
    Outcome outcome;
    const char *reason;
} Judgement;

static Slowdown slowdown_of(Interval ratio, double threshold) {
    double allowed = 1 + threshold;
    if (ratio.low > allowed)
        return ratio.low > DRIFT_BETWEEN_RUNS ? FAR_SLOWER : SLOWER;
    // An interval that is wider than the threshold could hide a slowdown.
    bool is_narrow = ratio.high / ratio.value <= allowed;
    return ratio.high <= allowed || (ratio.value <= allowed && is_narrow) ? WITHIN : NOISY;
}

// Returns each round's median divided by the fixed workload's median in that round. The array is
// empty if the run has no fixed workload.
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

// Frees both arrays.
static Interval ratio_between(GArray *after, GArray *before) {
    Interval ratio =
        ratio_of_runs((double *)after->data, after->len, (double *)before->data, before->len);
    g_array_unref(after);
    g_array_unref(before);
    return ratio;
}

// `raw` is the ratio of the measured times, and `relative` is the ratio of the relative rounds.
static Judgement judge_times(Interval raw, Interval relative, double threshold, bool same_machine) {
    Slowdown by_raw = slowdown_of(raw, threshold), by_relative = slowdown_of(relative, threshold);
    if (isnan(relative.value))
        return by_raw == FAR_SLOWER ? (Judgement){OUTCOME_REGRESSION, "slower"}
               : by_raw == WITHIN   ? (Judgement){OUTCOME_OK, ""}
                                    : (Judgement){OUTCOME_UNSURE, "a run has no fixed workload"};
    if (MIN(by_raw, by_relative) >= SLOWER || MAX(by_raw, by_relative) == FAR_SLOWER)
        return (Judgement){OUTCOME_REGRESSION,
                           by_relative < SLOWER ? "slower, as is the fixed workload"
                           : by_raw < SLOWER    ? "slower, though a faster machine hides it"
                                                : "slower"};
    bool faster = raw.high < 1 / (1 + threshold) && relative.high < 1 / (1 + threshold);
    if (by_relative == WITHIN || (by_raw == WITHIN && by_relative == NOISY && same_machine))
        return (Judgement){OUTCOME_OK, by_raw == SLOWER ? "the machine was slower, not the mode"
                                       : faster         ? "faster"
                                                        : ""};
    return (Judgement){OUTCOME_UNSURE, by_relative == SLOWER
                                           ? "slower only relative to the fixed workload"
                                           : "there is too much noise to tell; run more rounds"};
}

// Counts are exact. Byte counts change a little with the compiler, so they get the threshold.
static bool counts_grew(const Series *before, const Series *after, double threshold,
                        GString *remarks) {
    static const char *const keys[] = {"draw_calls", "instances", "triangles", "cpu_bytes",
                                       "gpu_bytes"};
    bool grew = false;
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        double was = json_figure(before->summary, keys[i]),
               is = json_figure(after->summary, keys[i]);
        double slack = g_str_has_suffix(keys[i], "bytes") ? threshold * was : 0;
        grew |= !(is <= was + slack);
        if (!(fabs(is - was) <= slack))
            g_string_append_printf(remarks, "%s%s %.0f, was %.0f", remarks->len ? "; " : "",
                                   keys[i], is, was);
    }
    return grew;
}

// Other programs make the frames take longer, but they add little to this process's CPU time.
static bool machine_was_busy(const Series *before, const Series *after, Interval raw,
                             Interval relative) {
    double cpu = json_figure(json_get(after->summary, "cpu_ms"), "mean") /
                 json_figure(json_get(before->summary, "cpu_ms"), "mean");
    return raw.value / relative.value > 1.1 && cpu < sqrt(raw.value);
}

static const cJSON *setting(const Results *results, const char *key) {
    return json_get(json_get(results->summary, "settings"), key);
}

// Releases up to 0.2.0 drew a new view in every frame.
static double views_of(const Results *results) {
    return cJSON_GetNumberValue(setting(results, setting(results, "views") ? "views" : "frames"));
}

// Releases up to 0.2.0 always did what `--culling auto` does.
static const char *culling_of(const Results *results) {
    bool software = cJSON_IsTrue(json_get(json_get(results->summary, "machine"), "software"));
    return json_text(json_get(results->summary, "settings"), "culling",
                     culling_names[culling_for_driver(CULLING_AUTO, software)]);
}

static char *driver_of(const Results *results) {
    const cJSON *machine = json_get(results->summary, "machine");
    return g_strdup_printf("%s, OpenGL %s", json_text(machine, "renderer", "?"),
                           json_text(machine, "gl_version", "?"));
}

// Each of these can explain why a run looks worse, so then the result is not called a regression.
typedef struct {
    bool driver, culling, views;
} Differences;

static Differences print_differences(const Results *baseline, const Results *run) {
    g_autofree char *old_driver = driver_of(baseline), *new_driver = driver_of(run);
    const char *camera = json_text(json_get(run->summary, "settings"), "camera", "");
    bool camera_moves =
        !strcmp(camera, "overview") || !strcmp(camera, "ground") || strchr(camera, ':');
    Differences differ = {.driver = strcmp(old_driver, new_driver) != 0,
                          .culling = strcmp(culling_of(baseline), culling_of(run)) != 0,
                          .views = camera_moves && views_of(baseline) != views_of(run)};
    if (differ.driver)
        printf("  A DIFFERENT DRIVER: the run used %s.\n  The baseline used %s.\n", new_driver,
               old_driver);
    if (differ.culling)
        printf("  DIFFERENT CULLING: the run used %s, and the baseline used %s.\n", culling_of(run),
               culling_of(baseline));
    if (differ.views)
        printf("  DIFFERENT VIEWS: the run drew %.0f, and the baseline drew %.0f. Give both the "
               "same --frames.\n",
               views_of(run), views_of(baseline));
    return differ;
}

static bool ran(const Series *series) {
    return series && series->frames.count > 0;
}

static Outcome compare_mode(const Results *baseline, const Results *run, const char *name,
                            double threshold, Differences differ) {
    static const char *const labels[] = {"ok", "UNSURE", "DIFFERENCE", "REGRESSION"};
    const Series *before = results_find(baseline, name), *after = results_find(run, name);
    if (!ran(before) || !ran(after)) {
        const Series *absent = ran(before) ? after : before;
        printf("  %-11s MISSING from the %s: %s\n", name, ran(before) ? "run" : "baseline",
               absent ? json_text(absent->summary, "reason", "skipped") : "it was not asked for");
        return OUTCOME_DIFFERENT;
    }
    Interval raw = ratio_between(round_medians(&after->frames), round_medians(&before->frames));
    Interval relative =
        ratio_between(relative_rounds(run, after), relative_rounds(baseline, before));
    bool same_machine = cJSON_Compare(json_get(baseline->summary, "machine"),
                                      json_get(run->summary, "machine"), true);
    Judgement times = judge_times(raw, relative, threshold, same_machine);
    if (times.outcome == OUTCOME_REGRESSION && machine_was_busy(before, after, raw, relative))
        times = (Judgement){OUTCOME_UNSURE, "slower with no more CPU time: the machine was busy"};
    if (times.outcome == OUTCOME_REGRESSION && differ.views)
        times.outcome = OUTCOME_DIFFERENT;

    // The counts come from the first frame, which is the same whatever the number of views.
    g_autoptr(GString) remarks = g_string_new(times.reason);
    Outcome outcome =
        counts_grew(before, after, threshold, remarks) ? OUTCOME_REGRESSION : times.outcome;
    bool culls = g_str_has_prefix(name, mode_culled.name) || g_str_has_prefix(name, mode_lod.name);
    if (outcome != OUTCOME_OK && (differ.driver || (differ.culling && culls)))
        outcome = OUTCOME_DIFFERENT;
    g_string_prepend(remarks, remarks->len ? ": " : "");
    printf(COLUMNS, name, text_number(frames_typical(&before->frames).value).text,
           text_number(frames_typical(&after->frames).value).text, interval_text(raw, "x").text,
           isnan(relative.value) ? "-" : interval_text(relative, "x").text,
           g_string_prepend(remarks, labels[outcome])->str);
    return outcome;
}

Outcome compare_runs(const Results *baseline, const Results *run, double threshold) {
    const char *difference = run_difference(baseline->summary, run->summary);
    // A replay shares its edits out among the frames, so fewer frames means more work in each.
    if (!difference && setting(run, "replay_ticks") && views_of(baseline) != views_of(run))
        difference = "frames";
    if (views_of(baseline) == 0 || views_of(run) == 0) {
        puts("  A DIFFERENT WORKLOAD: one folder holds no benchmark. Is it a log of the window?");
        return OUTCOME_DIFFERENT;
    }
    if (difference) {
        printf("  A DIFFERENT WORKLOAD: the runs differ in %s.\n", difference);
        return OUTCOME_DIFFERENT;
    }
    Differences differ = print_differences(baseline, run);
    printf(COLUMNS, "mode", "was, ms", "now, ms", "ratio (95% interval)",
           "relative to fixed workload", "");
    Outcome worst = OUTCOME_OK;
    for (size_t i = 0; i < baseline->count + run->count; i++) {
        const char *name =
            (i < baseline->count ? baseline->modes[i] : run->modes[i - baseline->count]).name;
        if (i >= baseline->count && results_find(baseline, name))
            continue;
        Outcome outcome = compare_mode(baseline, run, name, threshold, differ);
        worst = MAX(worst, outcome);
    }
    return worst;
}
