#include "base/interrupt.h"

#include <signal.h>

// Static because a signal handler is given nothing else.
static volatile sig_atomic_t caught;

static void on_signal(int number) {
    caught = number;
    signal(number, SIG_DFL);
}

void interrupt_catch(void) {
    signal(SIGINT, on_signal);
    signal(SIGTERM, on_signal);
}

bool interrupt_came(void) {
    return caught != 0;
}

void interrupt_pass_on(void) {
    if (caught)
        raise(caught);
}
