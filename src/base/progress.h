// A line on a terminal that says how far a long job has come. It is silent when stderr is a file
// or a pipe, and for jobs that end within half a second.
#pragma once

#include <stdbool.h>

typedef struct {
    const char *label;
    double next_ms;
    bool shown;
} Progress;

Progress progress_start(const char *label);
void progress_report(Progress *progress, double fraction);
void progress_end(Progress *progress);
