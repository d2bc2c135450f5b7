// Implements round_run for a browser. Its clock may tick only once in a millisecond, and each wait
// for the GPU costs a round trip to another process. Both would hide a fast frame. So frames are
// timed in batches that are long enough, and each frame gets the mean time of its batch.
#include "timing/round.h"

#include "base/clock.h"
#include "base/page.h"
#include "gfx/driver.h"

#include <math.h>

static const double SHORTEST_BATCH_MS = 16;

typedef struct {
    const TimingOptions *timing;
    Workload workload;
    size_t count;
    FrameRecord *records;
} Round;

static bool reset(const Round *round, GError **error) {
    return !round->workload.reset || round->workload.reset(round->workload.context, error);
}

// Draws `size` frames from an idle GPU to an idle GPU, and fills in their records. A batch that is
// longer than the round goes through the round several times.
static bool time_batch(const Round *round, size_t first, size_t size, GError **error) {
    page_give_turn();
    glFinish();
    double start = clock_ms(), submit_ms = 0, reset_ms = 0;
    for (size_t i = first; i < first + size; i++) {
        size_t index = i % round->count;
        if (index == 0 && i > 0) {
            double before = clock_ms();
            if (!reset(round, error))
                return false;
            reset_ms += clock_ms() - before;
        }
        FrameCost cost = {0};
        if (!round->workload.frame(round->workload.context, index, &cost, error))
            return false;
        round->records[index].calls = cost.calls;
        submit_ms += cost.submit_ms;
        if (round->timing->sync == SYNC_FINISH || i + 1 == first + size)
            glFinish();
        else
            glFlush();
    }
    double frame_ms = (clock_ms() - start - reset_ms) / (double)size;
    for (size_t i = first; i < MIN(first + size, round->count); i++)
        round->records[i] = (FrameRecord){.frame_ms = frame_ms,
                                          .submit_ms = submit_ms / (double)size,
                                          .gpu_ms = NAN,
                                          .cpu_ms = NAN,
                                          .start_ms = start + frame_ms * (double)(i - first),
                                          .calls = round->records[i].calls};
    return true;
}

// Tries larger and larger batches until one is long enough. That batch is the round's first.
static bool time_first_batch(const Round *round, size_t *size, GError **error) {
    enum { MOST_GROWTH = 8 };
    for (*size = 1; reset(round, error) && time_batch(round, 0, *size, error);) {
        double ms = round->records[0].frame_ms * (double)*size;
        if (ms >= SHORTEST_BATCH_MS)
            return true;
        *size = (size_t)ceil((double)*size * fmin(MOST_GROWTH, 1.5 * SHORTEST_BATCH_MS / ms));
        if (2 * *size > round->count) // every frame of the round must then be drawn equally often
            *size = (*size + round->count - 1) / round->count * round->count;
    }
    return false;
}

bool round_run(const TimingOptions *timing, Workload workload, size_t count, FrameRecord *records,
               GError **error) {
    Round round = {timing, workload, count, records};
    size_t size = 0;
    bool ok = time_first_batch(&round, &size, error);
    for (size_t first = size; ok && first < count; first += size) {
        if (count - first < 2 * size) // the frames that would be left over join the last batch
            size = count - first;
        ok = time_batch(&round, first, size, error);
    }
    return ok && reset(&round, error) && driver_check(error);
}
