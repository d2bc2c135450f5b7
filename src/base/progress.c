#include "base/progress.h"

#include "base/clock.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

Progress progress_start(const char *label) {
    return (Progress){.label = label,
                      .next_ms = isatty(STDERR_FILENO) ? clock_ms() + 500 : INFINITY};
}

void progress_report(Progress *progress, double fraction) {
    double now = clock_ms();
    if (now < progress->next_ms)
        return;
    fprintf(stderr, "\r%s %3.0f%%", progress->label, fraction * 100);
    progress->next_ms = now + 100;
    progress->shown = true;
}

void progress_end(Progress *progress) {
    if (progress->shown)
        fprintf(stderr, "\r%*s\r", (int)(strlen(progress->label) + strlen(" 100%")), "");
}
