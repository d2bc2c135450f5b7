// Workloads take turns, in rounds, in shuffled order, so that a machine's drift falls on all alike.
#pragma once

#include "measure/round.h"

typedef struct {
    Workload workload;
    Rig rig;
    Vector frames; // FrameRecord, of the rounds that every entrant has finished
} Entrant;

// It starts zeroed. Enter everyone, set `frames` and `rounds`, and then run it.
typedef struct {
    GPtrArray *entrants;
    int frames, rounds;
    int rounds_done;
    guint turn;
} Race;

// The entrant lives until the race is cleared.
Entrant *race_enter(Race *race, Workload workload, Rig rig);
void race_clear(Race *race);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Race, race_clear)

// Ctrl-C ends it too.
bool race_is_over(const Race *race);

bool race_take_turn(Race *race, GError **error);

// All the turns. `progress` may be NULL.
bool race_run(Race *race, Progress *progress, const char *label, GError **error);

// The typical frame, and the one's over the other's. Both count each round's median once.
Interval frames_typical(const Vector *frames);
Interval frames_ratio(const Vector *frames, const Vector *others);

// The slowest round over the fastest, for all entrants together.
double race_drift(const Race *race);
