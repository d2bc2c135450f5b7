// Measures modes against one another. All are loaded at once, have their pictures checked, and race
// over the same views. It goes a step at a time, so that a window can stay alive meanwhile.
#pragma once

#include "bench/bottleneck.h"
#include "bench/picture_check.h"
#include "sim/sim.h"
#include "timing/calibration.h"

enum { BENCH_MAX_FRAMES = 1000000 }; // of one mode, in all its rounds

typedef struct {
    const RenderSetup *setup;
    const Mode *const *modes; // ends with NULL; a mode may come twice, to race against itself
    const Target *target;
    TimingOptions timing; // `time_gpu` is found out, not given
    CameraPath path;
    Sim *replay; // if set, each round plays it through, with its camera unless the path is given
    int frames, rounds; // 0: chosen so that the race takes about `seconds`
    double seconds;
    bool times_only; // no check of the pictures, and no search for bottlenecks
} BenchPlan;

enum { BENCH_DEFAULT_VIEWS = 3, BENCH_REPLAY_FRAMES = 12 };

// The number of different views in a round of this many frames. When the program chooses the number
// of frames, a faster machine repeats the same views, so that any two such runs can be compared.
static inline int bench_view_count(const BenchPlan *plan, int frames) {
    return plan->frames > 0 || plan->replay ? frames : MIN(frames, BENCH_DEFAULT_VIEWS);
}

// Sets a race's frames and rounds, given how long one frame of every entrant takes.
bool bench_choose_length(const BenchPlan *plan, double all_frames_ms, Experiment *experiment,
                         GError **error);

typedef struct {
    const Mode *mode;
    char name[32];
    char *skipped; // the reason, or NULL; nothing below is set if it was skipped
    bool wrong;    // the reason is its picture
    Vector frames; // FrameRecord
    MemoryCounter shared_bytes, instance_bytes;
    double driver_bytes;       // what the process grew by beyond those; NAN if it cannot tell
    double mesh_ms, upload_ms; // mesh_ms is NAN for a world with no cells
    Bottleneck bottleneck;
} ModeResult;

typedef struct {
    int frames, rounds;
    size_t mode_count;
    ModeResult modes[MODES_MAX];
    Vector fixed, empty; // the frames of the gauge's two workloads
    bool interleaved;    // or else it is a log of the window, whose modes cannot be ranked
    GPtrArray *warnings;
} BenchResult;

BenchResult bench_result_new(void);
void bench_result_clear(BenchResult *result);

// The next row, with a name that no other has.
ModeResult *bench_result_add(BenchResult *result, const Mode *mode);

// The first row of this mode that ran, or of any mode for NULL. NULL if there is none.
const ModeResult *bench_result_find(const BenchResult *result, const Mode *mode);

static inline size_t bench_result_bytes(const ModeResult *row) {
    return row->shared_bytes.cpu + row->shared_bytes.gpu + row->instance_bytes.cpu +
           row->instance_bytes.gpu;
}

// Copies its bytes and loading times into the row.
void bench_result_set_memory(ModeResult *row, const Renderer *renderer);

typedef enum { BENCH_BEGIN, BENCH_LOAD, BENCH_TIMING, BENCH_BOTTLENECKS, BENCH_DONE } BenchPhase;

// It points into itself, so it stays where it is from its first step.
typedef struct {
    BenchPlan plan;
    BenchResult result;
    BenchPhase phase;
    size_t next;
    Calibration calibration;
    PictureCheck picture_check;
    Vector cameras;
    DrawWorkload drawings[MODES_MAX];
    Experiment experiment;
    Candidate *candidates[MODES_MAX], *fixed, *empty;
    double all_modes_ms;
    bool timer_unreliable;
} Bench;

Bench bench_new(BenchPlan plan);
bool bench_step(Bench *bench, GError **error);
bool bench_run(Bench *bench, GError **error); // every step, with progress
void bench_clear(Bench *bench);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bench, bench_clear)

// From 0 to 1.
double bench_progress(const Bench *bench);
