#include "base/clock.h"

#include <glib.h>

double clock_ms(void) {
    return (double)g_get_monotonic_time() / 1000.0;
}
