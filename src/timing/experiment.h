// Workloads take turns, in rounds, in shuffled order, so that a machine's drift falls on all alike.
#pragma once

#include "base/progress.h"
#include "timing/round.h"

typedef struct {
    Workload workload;
    TimingOptions timing;
    Vector frames; // FrameRecord, of the rounds that every entrant has finished
} Candidate;

// It starts zeroed. Enter everyone, set `frames` and `rounds`, and then run it.
typedef struct {
    GPtrArray *candidates;
    int frames, rounds;
    int rounds_done;
    guint turn;
} Experiment;

// The entrant lives until the race is cleared.
Candidate *experiment_add(Experiment *experiment, Workload workload, TimingOptions timing);
void experiment_clear(Experiment *experiment);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Experiment, experiment_clear)

// Ctrl-C ends it too.
bool experiment_is_over(const Experiment *experiment);

bool experiment_take_turn(Experiment *experiment, GError **error);

// All the turns. `progress` may be NULL.
bool experiment_run(Experiment *experiment, Progress *progress, const char *label, GError **error);

// The typical frame, and the one's over the other's. Both count each round's median once.
Interval frames_typical(const Vector *frames);
Interval frames_ratio(const Vector *frames, const Vector *others);

// The slowest round over the fastest, for all entrants together.
double experiment_drift(const Experiment *experiment);
