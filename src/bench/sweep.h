// A sweep varies one thing, and times each mode at each value (a point). All the points take turns
// in one experiment, so the machine's drift cannot change the shape of a curve.
#pragma once

#include "bench/bench.h"
#include "bench/frame_edits.h"
#include "io/source.h"

typedef struct {
    double value;
    bool is_given; // this point has the world and the settings that the user gave
    RenderSetup setup;
    Target target;
    Vector cameras;
    FrameEdits edits;
    DrawWorkload workloads[MODES_MAX];
    const Candidate *candidates[MODES_MAX]; // NULL where a mode was too large or too slow
    bool holds_60_hz;                       // some mode nearly reached 60 Hz in its trial frame
} SweepPoint;

typedef struct Sweep Sweep;

typedef struct {
    const char *name;
    const char *unit; // follows a number, as in "16 objects per draw call"
    // The point starts with the user's settings, and this function makes it point number `index`. A
    // negative value ends the sweep, and NAN skips this point.
    bool (*set_up_point)(const Sweep *sweep, int index, SweepPoint *point, GError **error);
    bool (*usually_has)(const Mode *mode); // picks the default modes; NULL picks all
    double slowest_ms;                     // after the `is_given` point, a slower mode is dropped
    bool larger_is_faster;
} SweepVariable;

extern const SweepVariable sweep_variables[]; // the last entry has no name

struct Sweep {
    BenchPlan plan;
    const WorldSource *source;
    const SweepVariable *variable;
    const Mode *modes[MODES_MAX + 1];
    bool dropped[MODES_MAX], wrong[MODES_MAX], reached_given_point;
    GPtrArray *points, *renderers;
    Experiment experiment;
    double all_frames_ms;
    Interval call_costs[STATE_CHANGES];
    GPtrArray *warnings, *findings, *advice; // sentences
};

// Fill in the first four fields before the call. Clear the sweep afterwards even if this fails.
bool sweep_run(Sweep *sweep, GError **error);
void sweep_clear(Sweep *sweep);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sweep, sweep_clear)

static inline const SweepPoint *sweep_point(const Sweep *sweep, size_t index) {
    return sweep->points->pdata[index];
}

// Returns an empty vector if the mode did not run at this point.
const Vector *sweep_frames(const Sweep *sweep, size_t point, size_t mode);

// Fills in `findings` and `advice`.
void sweep_conclude(Sweep *sweep);

static const double FRAME_AT_60_HZ_MS = 1000.0 / 60;

// Estimates the value at which the mode falls below 60 Hz. Returns NAN if no two points show that.
double sweep_limit_at_60_hz(const Sweep *sweep, size_t mode);
