#include "bench/bottleneck.h"

#include "timing/experiment.h"

const char *const bound_names[BOUNDS] = {"calls", "vertices", "pixels"};

static double share_ms(const Bottleneck *bottleneck, Bound bound) {
    return bottleneck->frame_ms[bound] - (bound > 0 ? bottleneck->frame_ms[bound - 1] : 0);
}

bool bottleneck_find(DrawWorkload workload, int frames, int rounds, Bottleneck *bottleneck,
                     GError **error) {
    // The cameras keep their full size, so the mode culls and picks levels of detail as before.
    g_auto(Target) tiny = {0};
    if (!target_create(&tiny, 4, 4, error))
        return false;
    DrawWorkload workloads[BOUNDS] = {workload, workload, workload};
    workloads[BOUND_BY_CALLS].target = workloads[BOUND_BY_VERTICES].target = &tiny;
    workloads[BOUND_BY_CALLS].one_triangle_per_call = true;
    g_auto(Experiment) experiment = {.frames = frames, .rounds = rounds};
    const Candidate *candidates[BOUNDS];
    for (Bound bound = 0; bound < BOUNDS; bound++)
        candidates[bound] = experiment_add(&experiment, draw_workload(&workloads[bound]),
                                           (TimingOptions){.sync = SYNC_FINISH});
    if (!experiment_run(&experiment, NULL, NULL, error))
        return false;
    *bottleneck = (Bottleneck){.found = experiment.rounds_done > 0};
    for (Bound bound = 0; bottleneck->found && bound < BOUNDS; bound++) {
        bottleneck->frame_ms[bound] = frames_summary(&candidates[bound]->frames, frame_ms).median;
        bottleneck->draw_calls =
            VECTOR_AT(&candidates[bound]->frames, FrameRecord, 0).calls.draw_calls;
        if (share_ms(bottleneck, bound) > share_ms(bottleneck, bottleneck->bound))
            bottleneck->bound = bound;
    }
    return true;
}

char *bottleneck_explain(const char *mode, const Bottleneck *bottleneck) {
    enum { FEW_CALLS = 16 };
    g_autoptr(GString) cause = g_string_new(bound_names[bottleneck->bound]);
    if (bottleneck->bound == BOUND_BY_CALLS && bottleneck->draw_calls < FEW_CALLS)
        g_string_append(cause, " (it makes few calls, so the cost is the CPU's work around them)");
    int close = 0;
    for (Bound other = 0; other < BOUNDS; other++)
        if (other != bottleneck->bound &&
            share_ms(bottleneck, other) > 0.75 * share_ms(bottleneck, bottleneck->bound))
            g_string_append_printf(cause, "%s %s", close++ ? " and" : ", with", bound_names[other]);
    g_string_append(cause, close ? " close behind" : "");
    return g_strdup_printf("%s is bound by %s. One frame takes %s ms. It takes %s ms with almost "
                           "no pixels, and %s ms if each draw call also draws only one triangle.",
                           mode, cause->str,
                           text_number(bottleneck->frame_ms[BOUND_BY_PIXELS]).text,
                           text_number(bottleneck->frame_ms[BOUND_BY_VERTICES]).text,
                           text_number(bottleneck->frame_ms[BOUND_BY_CALLS]).text);
}
