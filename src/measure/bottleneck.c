#include "measure/bottleneck.h"

#include "base/text.h"
#include "measure/race.h"

const char *const bound_names[BOUNDS] = {"calls", "vertices", "pixels"};

static double share_ms(const Bottleneck *bottleneck, Bound bound) {
    return bottleneck->frame_ms[bound] - (bound > 0 ? bottleneck->frame_ms[bound - 1] : 0);
}

bool bottleneck_find(Flight flight, int frames, int rounds, Bottleneck *bottleneck,
                     GError **error) {
    // The views stay those of the large target, so a mode culls and coarsens just as it did.
    g_auto(Target) tiny = {0};
    if (!target_create(&tiny, 4, 4, error))
        return false;
    Flight flights[BOUNDS] = {flight, flight, flight};
    flights[BOUND_BY_CALLS].target = flights[BOUND_BY_VERTICES].target = &tiny;
    flights[BOUND_BY_CALLS].starved = true;
    g_auto(Race) race = {.frames = frames, .rounds = rounds};
    const Entrant *entrants[BOUNDS];
    for (Bound bound = 0; bound < BOUNDS; bound++)
        entrants[bound] =
            race_enter(&race, flight_workload(&flights[bound]), (Rig){.sync = SYNC_FINISH});
    if (!race_run(&race, NULL, NULL, error))
        return false;
    *bottleneck = (Bottleneck){.found = race.rounds_done > 0};
    for (Bound bound = 0; bottleneck->found && bound < BOUNDS; bound++) {
        bottleneck->frame_ms[bound] = frames_summary(&entrants[bound]->frames, frame_ms).median;
        bottleneck->draw_calls =
            VECTOR_AT(&entrants[bound]->frames, FrameRecord, 0).calls.draw_calls;
        if (share_ms(bottleneck, bound) > share_ms(bottleneck, bottleneck->bound))
            bottleneck->bound = bound;
    }
    return true;
}

char *bottleneck_explain(const char *mode, const Bottleneck *bottleneck) {
    enum { FEW_CALLS = 16 };
    g_autoptr(GString) cause = g_string_new(bound_names[bottleneck->bound]);
    if (bottleneck->bound == BOUND_BY_CALLS && bottleneck->draw_calls < FEW_CALLS)
        g_string_append(cause, " (it makes few, so by the CPU's work around them)");
    int close = 0;
    for (Bound other = 0; other < BOUNDS; other++)
        if (other != bottleneck->bound &&
            share_ms(bottleneck, other) > 0.75 * share_ms(bottleneck, bottleneck->bound))
            g_string_append_printf(cause, "%s %s", close++ ? " and" : ", with", bound_names[other]);
    g_string_append(cause, close ? " close behind" : "");
    return g_strdup_printf("%s is bound by %s: a lone frame takes %s ms, %s with next to no "
                           "pixels, and %s with one triangle a call too.",
                           mode, cause->str,
                           text_figure(bottleneck->frame_ms[BOUND_BY_PIXELS]).text,
                           text_figure(bottleneck->frame_ms[BOUND_BY_VERTICES]).text,
                           text_figure(bottleneck->frame_ms[BOUND_BY_CALLS]).text);
}
