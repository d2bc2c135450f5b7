#include "base/interrupt.h"

#include "base/system.h"

#include <signal.h>

// This variable is static because a signal handler cannot receive a pointer to any data.
static volatile sig_atomic_t caught;

static void on_signal(int number) {
    caught = number;
    signal(number, SIG_DFL);
}

void interrupt_catch(void) {
    signal(SIGINT, on_signal);
    signal(SIGTERM, on_signal);
}

bool interrupt_requested(void) {
    return caught != 0;
}

void interrupt_reraise(void) {
    if (caught)
        system_exit_by_signal(caught);
}
