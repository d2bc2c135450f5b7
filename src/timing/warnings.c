#include "timing/warnings.h"

void warn_about_machine(GPtrArray *warnings, const Driver *driver) {
    if (driver->software)
        text_add_sentence(warnings,
                          "This is a software renderer: the CPU also draws every triangle. The "
                          "times and ratios on a GPU may be very different.");
#ifdef __EMSCRIPTEN__
    text_add_sentence(warnings,
                      "This ran in a browser, whose clock is coarse. The worst frames and the "
                      "spread of the times are less exact than the typical times.");
#endif
#if !defined(__OPTIMIZE__) || defined(FLYWEIGHT_SANITIZED)
    text_add_sentence(
        warnings,
        "This is a debug build (unoptimised, or with sanitizers), so its CPU times are too long.");
#endif
}

void warn_about_experiment(GPtrArray *warnings, const Experiment *experiment) {
    static const double NOTABLE_DRIFT = 1.15;
    if (experiment->rounds_done < experiment->rounds)
        text_add_sentence(warnings, "The run was interrupted after %d of its %d rounds.",
                          experiment->rounds_done, experiment->rounds);
    if (experiment->rounds_done == 1)
        text_add_sentence(
            warnings, "One round cannot tell a difference from noise, so there are no intervals.");
    if (experiment->rounds_done == 2 || experiment->rounds_done == 3)
        text_add_sentence(
            warnings,
            "The run had few rounds, so its intervals are wide and can hide a large difference.");
    double drift = experiment_drift(experiment);
    if (drift > NOTABLE_DRIFT)
        text_add_sentence(warnings,
                          "The machine's speed drifted: the slowest round took %.0f%% longer than "
                          "the fastest. Trust the ratios rather than the times.",
                          100 * (drift - 1));
}
