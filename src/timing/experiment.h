// Compares workloads. In each round every workload gets one turn, in a shuffled order. So if the
// machine slows down or speeds up (drift), all the workloads are affected alike.
#pragma once

#include "base/progress.h"
#include "timing/round.h"

typedef struct {
    Workload workload;
    TimingOptions timing;
    Vector frames; // a FrameRecord for each frame of the complete rounds
} Candidate;

// An experiment starts zeroed. Add the candidates, set `frames` and `rounds`, and then run it.
typedef struct {
    GPtrArray *candidates;
    int frames, rounds;
    int rounds_done;
    guint turn;
} Experiment;

// The candidate lives until the experiment is cleared.
Candidate *experiment_add(Experiment *experiment, Workload workload, TimingOptions timing);
void experiment_clear(Experiment *experiment);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Experiment, experiment_clear)

// Ctrl-C also ends the experiment.
bool experiment_is_over(const Experiment *experiment);

bool experiment_take_turn(Experiment *experiment, GError **error);

// Takes all the remaining turns. `progress` may be NULL.
bool experiment_run(Experiment *experiment, Progress *progress, const char *label, GError **error);

// The typical frame time, and the ratio of two frame times. Both use the median of each round.
Interval frames_typical(const Vector *frames);
Interval frames_ratio(const Vector *frames, const Vector *others);

// The time of the slowest round divided by that of the fastest, over all the candidates.
double experiment_drift(const Experiment *experiment);
