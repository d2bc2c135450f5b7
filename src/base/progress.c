#include "base/progress.h"

#include "base/clock.h"
#include "base/page.h"

#include <stdio.h>
#include <unistd.h>

// On a terminal, each report overwrites the same line. In a log file, each report is a new line.
static const double TERMINAL_DELAY_MS = 400, TERMINAL_STEP_MS = 100, LOG_STEP_MS = 5000;

static void begin(Progress *progress, const char *label, size_t done, size_t total) {
    if (!progress)
        return;
    if (!progress->label)
        progress->next_print_ms =
            clock_ms() + (isatty(STDERR_FILENO) ? TERMINAL_DELAY_MS : LOG_STEP_MS);
    progress->done = done;
    progress->total = total;
    progress->label = label;
    progress_add(progress, 0);
}

void progress_stage(Progress *progress, const char *label, size_t total) {
    begin(progress, label, 0, total);
}

void progress_report(Progress *progress, const char *label, double fraction) {
    begin(progress, label, (size_t)(1000 * fraction), 1000);
}

static void erase_line(Progress *progress) {
    if (progress->printed_width > 0)
        fprintf(stderr, "\r%*s\r", progress->printed_width, "");
    progress->printed_width = 0;
}

static void print(Progress *progress) {
    if (clock_ms() < progress->next_print_ms)
        return;
    bool terminal = isatty(STDERR_FILENO);
    progress->next_print_ms = clock_ms() + (terminal ? TERMINAL_STEP_MS : LOG_STEP_MS);
    erase_line(progress);
    int width = fprintf(stderr, "%s: %.0f%%%s", progress->label, 100 * progress_fraction(progress),
                        terminal ? "" : "\n");
    progress->printed_width = terminal ? width : 0;
}

bool progress_add(Progress *progress, size_t steps) {
    if (!progress)
        return true;
    progress->done += steps;
#ifdef __EMSCRIPTEN__
    // A page has no threads, so a long job must let the browser draw the bar.
    progress->print = false;
    page_show_progress(progress->label, progress_fraction(progress));
    page_give_turn();
#endif
    if (progress->print && !atomic_exchange(&progress->printing, true)) {
        print(progress);
        progress->printing = false;
    }
    return !progress->cancelled;
}

double progress_fraction(const Progress *progress) {
    size_t done = progress->done, total = progress->total;
    return total == 0 ? 0 : done >= total ? 1 : (double)done / (double)total;
}

void progress_end(Progress *progress) {
    if (!progress)
        return;
    erase_line(progress);
    progress->label = NULL;
}
