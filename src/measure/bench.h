// Measures modes against one another. All are loaded at once and take turns in rounds, in shuffled
// order, over the same views, so that a machine's drift falls on all alike.
#pragma once

#include "measure/round.h"
#include "measure/stats.h"
#include "sim/path.h"

enum { BENCH_MAX_FRAMES = 1000000 }; // of one mode, in all its rounds

typedef struct {
    const Stage *stage;
    const Mode *const *modes; // ends with NULL
    Rig rig;                  // `time_gpu` is found out, not given
    CameraPath path;
    int frames, rounds; // 0: chosen so that the run takes about `seconds`
    double seconds;
} BenchPlan;

typedef struct {
    const Mode *mode;
    char *skipped;       // the reason, or NULL; nothing below is set if it was skipped
    FrameRecord *frames; // round after round
    Summary frame_ms, submit_ms, gpu_ms;
    CallCounts calls; // of the first frame
    Ledger bytes;
    double mesh_ms, upload_ms; // mesh_ms is NAN for a world with no cells
} ModeResult;

typedef struct {
    int frames, rounds;
    size_t mode_count;
    ModeResult modes[MODES_MAX];
    GPtrArray *warnings;
} BenchResult;

// Clear the result afterwards even if this fails.
bool bench_run(const BenchPlan *plan, BenchResult *result, GError **error);
void bench_result_clear(BenchResult *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BenchResult, bench_result_clear)
