#include "measure/warnings.h"

void warn(GPtrArray *warnings, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_ptr_array_add(warnings, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

void warn_of_machine(GPtrArray *warnings, const Driver *driver) {
    if (driver->software)
        warn(warnings, "This is a software renderer: the CPU draws every triangle too, so saving "
                       "draw calls gains far less than it does on a GPU.");
#if !defined(__OPTIMIZE__) || defined(FLYWEIGHT_SANITIZED)
    warn(warnings, "This is a debug build, not optimised or with sanitizers, so its CPU times are "
                   "too long.");
#endif
}

void warn_of_race(GPtrArray *warnings, const Race *race) {
    static const double MOST_DRIFT = 1.15;
    if (race->rounds_done < race->rounds)
        warn(warnings, "The run was interrupted. These are the %d of its %d rounds that finished.",
             race->rounds_done, race->rounds);
    if (race->rounds_done == 1)
        warn(warnings, "One round cannot tell a difference from noise, so there are no intervals.");
    double drift = race_drift(race);
    if (drift > MOST_DRIFT)
        warn(warnings,
             "The machine drifted: its slowest round took %.0f%% longer than its fastest. Trust "
             "the ratios rather than the times.",
             100 * (drift - 1));
}
