// A Progress records how much of a long job is done. Any thread may update it or read it. The
// window draws it as a bar, and commands print it on stderr when the job takes a long time.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

// A Progress starts as all zeros. The functions that update a Progress do nothing when given NULL.
typedef struct {
    bool print;
    atomic_bool cancelled;
    _Atomic(const char *) label;
    atomic_size_t done, total;
    atomic_bool printing; // This lock lets only one thread print at a time.
    double next_print_ms;
    int printed_width;
} Progress;

// Starts a stage of the job that has `total` steps. The label is not copied.
void progress_stage(Progress *progress, const char *label, size_t total);

// Sets the progress directly, as a fraction from 0 to 1.
void progress_report(Progress *progress, const char *label, double fraction);

// Adds finished steps. Returns false if the job was cancelled and should stop.
bool progress_add(Progress *progress, size_t steps);

double progress_fraction(const Progress *progress);

// Erases the progress line from the terminal.
void progress_end(Progress *progress);
