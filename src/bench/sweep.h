// Varies one thing, and times each mode at each value of it. All the points race together, so a
// curve's shape is not the machine's drift.
#pragma once

#include "bench/bench.h"
#include "bench/churn.h"
#include "io/source.h"

typedef struct {
    double value;
    bool home; // it is the world, and the settings, that the user gave
    RenderSetup setup;
    Target target;
    Vector cameras;
    Churn churn;
    DrawWorkload drawings[MODES_MAX];
    const Candidate *candidates[MODES_MAX]; // NULL where a mode was too large or too slow
    bool holds_60_hz;                       // some mode did, in its trial frame
} Point;

typedef struct Sweep Sweep;

typedef struct {
    const char *name;
    const char *unit; // after a number: "objects a call"
    // Changes a point that starts as the user's own settings into the one of this index. It leaves
    // the value negative to end the sweep, and NAN to pass over this point.
    bool (*lay_out)(const Sweep *sweep, int index, Point *point, GError **error);
    bool (*usually_has)(const Mode *mode); // unless the user names the modes; NULL for all
    double slowest_ms; // past the user's own point, a mode that takes longer goes no further
    bool cheaper_upwards;
} Variable;

extern const Variable variables[]; // ends with one that has no name

struct Sweep {
    BenchPlan plan;
    const WorldSource *source;
    const Variable *variable;
    const Mode *modes[MODES_MAX + 1];
    bool dropped[MODES_MAX], wrong[MODES_MAX];
    GPtrArray *points, *renderers;
    Experiment experiment;
    double all_frames_ms;
    Interval call_costs[SWAPS];
    GPtrArray *warnings, *findings, *advice; // sentences
};

// Fill in the first four fields. Clear it afterwards even if this fails.
bool sweep_run(Sweep *sweep, GError **error);
void sweep_clear(Sweep *sweep);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sweep, sweep_clear)

static inline const Point *sweep_point(const Sweep *sweep, size_t index) {
    return sweep->points->pdata[index];
}

// Empty where the mode did not run.
const Vector *sweep_frames(const Sweep *sweep, size_t point, size_t mode);

// Fills in `findings` and `advice`.
void sweep_conclude(Sweep *sweep);

static const double FRAME_AT_60_HZ_MS = 1000.0 / 60;

// The value at which a mode's frame passes that time, between two points. NAN if it never does.
double sweep_limit_at_60_hz(const Sweep *sweep, size_t mode);
