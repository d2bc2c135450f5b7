#include "timing/warnings.h"

#include "base/text.h"

void warn_of_machine(GPtrArray *warnings, const Driver *driver) {
    if (driver->software)
        text_add_sentence(
            warnings, "This is a software renderer: the CPU draws every triangle too, so saving "
                      "draw calls gains far less than it does on a GPU.");
#if !defined(__OPTIMIZE__) || defined(FLYWEIGHT_SANITIZED)
    text_add_sentence(
        warnings, "This is a debug build, not optimised or with sanitizers, so its CPU times are "
                  "too long.");
#endif
}

void warn_of_experiment(GPtrArray *warnings, const Experiment *experiment) {
    static const double NOTABLE_DRIFT = 1.15;
    if (experiment->rounds_done < experiment->rounds)
        text_add_sentence(warnings, "The run was interrupted after %d of its %d rounds.",
                          experiment->rounds_done, experiment->rounds);
    if (experiment->rounds_done == 1)
        text_add_sentence(
            warnings, "One round cannot tell a difference from noise, so there are no intervals.");
    if (experiment->rounds_done == 2 || experiment->rounds_done == 3)
        text_add_sentence(warnings,
                          "So few rounds give wide intervals, which can hide a large difference.");
    double drift = experiment_drift(experiment);
    if (drift > NOTABLE_DRIFT)
        text_add_sentence(
            warnings,
            "The machine drifted: its slowest round took %.0f%% longer than its fastest. Trust "
            "the ratios rather than the times.",
            100 * (drift - 1));
}
