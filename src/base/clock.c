#include "base/clock.h"

#include <glib.h>
#include <math.h>
#include <time.h>

double clock_ms(void) {
    return (double)g_get_monotonic_time() / 1000.0;
}

double clock_cpu_ms(void) {
#ifdef __EMSCRIPTEN__
    return NAN; // a page cannot learn its CPU time
#endif
    struct timespec time = {0};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

char *clock_stamp(void) {
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    return g_date_time_format(now, "%Y-%m-%d-%H%M%S");
}
