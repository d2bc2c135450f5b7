// How far a long job has come. Any thread may report, and any may look. The window draws it as a
// bar; commands print it on stderr once a stage has run long enough to be worth it.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

// Starts zeroed. Every function accepts NULL, and then does nothing.
typedef struct {
    bool print;
    atomic_bool cancelled;
    _Atomic(const char *) label;
    atomic_size_t done, total;
    atomic_bool printing; // held by the thread that is
    double next_print_ms;
    int printed_width;
} Progress;

// Starts a stage of `total` steps. The label must outlive it.
void progress_stage(Progress *progress, const char *label, size_t total);

// For a job that works out its own fraction.
void progress_report(Progress *progress, const char *label, double fraction);

// False once the job is cancelled, when it should give up.
bool progress_add(Progress *progress, size_t steps);

double progress_fraction(const Progress *progress);

// Wipes the line from a terminal.
void progress_end(Progress *progress);
