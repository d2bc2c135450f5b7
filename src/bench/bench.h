// The benchmark. It loads all the modes, checks their pictures, and times them with the same
// cameras. It works in small steps, so that a window can keep responding.
#pragma once

#include "bench/bottleneck.h"
#include "bench/picture_check.h"
#include "sim/sim.h"
#include "timing/calibration.h"

enum { BENCH_MAX_FRAMES = 1000000 }; // for one mode, over all its rounds

typedef struct {
    const RenderSetup *setup;
    const Mode *const *modes; // ends with NULL; a mode may appear twice, to show the noise
    const Target *target;
    TimingOptions timing; // the benchmark decides `time_gpu` by itself
    CameraPath path;
    Sim *replay;        // may be NULL; its camera is used unless a path is given
    int frames, rounds; // a 0 is replaced so that the timing takes about `seconds`
    double seconds;
    bool times_only; // skips the picture check and the search for bottlenecks
} BenchPlan;

enum { BENCH_DEFAULT_VIEWS = 3, BENCH_REPLAY_FRAMES = 12 };

// Returns the number of different views in a round. When the program chooses the number
// of frames, a faster machine repeats the same views, so that any two such runs can be compared.
static inline int bench_view_count(const BenchPlan *plan, int frames) {
    return plan->frames > 0 || plan->replay ? frames : MIN(frames, BENCH_DEFAULT_VIEWS);
}

// Sets the numbers of frames and rounds. `all_frames_ms` is the total time that all the
// candidates need to draw one frame each.
bool bench_choose_length(const BenchPlan *plan, double all_frames_ms, Experiment *experiment,
                         GError **error);

typedef struct {
    const Mode *mode;
    char name[32];
    char *skipped; // why the mode was skipped, or NULL if it was timed
    bool wrong;    // the mode was skipped because its picture is wrong
    Vector frames; // FrameRecord
    MemoryCounter shared_bytes, instance_bytes;
    double driver_bytes;       // the growth of the process beyond the counted bytes, or NAN
    double mesh_ms, upload_ms; // mesh_ms is NAN for a world with no cells
    Bottleneck bottleneck;
} ModeResult;

typedef struct {
    int frames, rounds;
    size_t mode_count;
    ModeResult modes[MODES_MAX];
    Vector fixed, empty; // the frames of the two calibration workloads
    bool interleaved;    // false for a log of the window, whose modes cannot be ranked
    GPtrArray *warnings;
} BenchResult;

BenchResult bench_result_new(void);
void bench_result_clear(BenchResult *result);

// Adds a row, and gives it a name that no other row has.
ModeResult *bench_result_add(BenchResult *result, const Mode *mode);

// Returns the first timed row of this mode, or NULL. If `mode` is NULL, any mode matches.
const ModeResult *bench_result_find(const BenchResult *result, const Mode *mode);

static inline size_t bench_result_bytes(const ModeResult *row) {
    return row->shared_bytes.cpu + row->shared_bytes.gpu + row->instance_bytes.cpu +
           row->instance_bytes.gpu;
}

// Copies the renderer's memory use and loading times into the row.
void bench_result_set_memory(ModeResult *row, const Renderer *renderer);

typedef enum { BENCH_BEGIN, BENCH_LOAD, BENCH_TIMING, BENCH_BOTTLENECKS, BENCH_DONE } BenchPhase;

// A Bench holds pointers to its own fields, so it must not be moved after its first step.
typedef struct {
    BenchPlan plan;
    BenchResult result;
    BenchPhase phase;
    size_t next; // the next mode whose bottleneck must be found
    Calibration calibration;
    Reference reference;
    Vector cameras;
    DrawWorkload workloads[MODES_MAX];
    Experiment experiment;
    Candidate *candidates[MODES_MAX], *fixed, *empty;
    double all_modes_ms;
    bool timer_unreliable;
} Bench;

Bench bench_new(BenchPlan plan);
bool bench_step(Bench *bench, GError **error);
bool bench_run(Bench *bench, GError **error); // takes every step, and reports progress
void bench_clear(Bench *bench);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bench, bench_clear)

// Returns the share of the work that is done, from 0 to 1.
double bench_progress(const Bench *bench);
