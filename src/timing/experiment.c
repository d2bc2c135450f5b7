#include "timing/experiment.h"

#include "base/interrupt.h"

static void candidate_free(void *candidate) {
    vector_free(&((Candidate *)candidate)->frames);
    g_free(candidate);
}

Candidate *experiment_add(Experiment *experiment, Workload workload, TimingOptions timing) {
    if (!experiment->candidates)
        experiment->candidates = g_ptr_array_new_with_free_func(candidate_free);
    Candidate *candidate = g_new(Candidate, 1);
    *candidate = (Candidate){workload, timing, VECTOR_OF(FrameRecord, NULL)};
    g_ptr_array_add(experiment->candidates, candidate);
    return candidate;
}

void experiment_clear(Experiment *experiment) {
    g_clear_pointer(&experiment->candidates, g_ptr_array_unref);
}

bool experiment_is_over(const Experiment *experiment) {
    return !experiment->candidates || experiment->rounds_done == experiment->rounds ||
           interrupt_requested();
}

bool experiment_take_turn(Experiment *experiment, GError **error) {
    // Picks one of the candidates that have not yet had their turn in this round.
    void **candidates = experiment->candidates->pdata;
    int drawn = g_random_int_range((int)experiment->turn, (int)experiment->candidates->len);
    Candidate *candidate = candidates[drawn];
    candidates[drawn] = candidates[experiment->turn];
    candidates[experiment->turn] = candidate;

    Vector *frames = &candidate->frames;
    if (!check_memory(vector_reserve(frames, (size_t)experiment->frames * experiment->rounds),
                      error))
        return false;
    FrameRecord *records = &VECTOR_AT(frames, FrameRecord, frames->count);
    if (!round_run(&candidate->timing, candidate->workload, experiment->frames, records, error))
        return false;
    for (int i = 0; i < experiment->frames; i++)
        records[i].round = experiment->rounds_done;
    if (interrupt_requested() || ++experiment->turn < experiment->candidates->len)
        return true;
    experiment->turn = 0;
    experiment->rounds_done++;
    for (guint i = 0; i < experiment->candidates->len; i++)
        ((Candidate *)candidates[i])->frames.count += experiment->frames;
    return true;
}

bool experiment_run(Experiment *experiment, Progress *progress, const char *label, GError **error) {
    bool ok = true;
    progress_stage(progress, label,
                   experiment->candidates ? experiment->rounds * experiment->candidates->len : 0);
    for (; ok && !experiment_is_over(experiment); progress_add(progress, 1))
        ok = experiment_take_turn(experiment, error);
    return ok;
}

Interval frames_typical(const Vector *frames) {
    g_autoptr(GArray) medians = round_medians(frames);
    return geometric_mean_of((double *)medians->data, medians->len);
}

Interval frames_ratio(const Vector *frames, const Vector *others) {
    g_autoptr(GArray) a = round_medians(frames), b = round_medians(others);
    return ratio_of_pairs((double *)a->data, (double *)b->data, MIN(a->len, b->len));
}

double experiment_drift(const Experiment *experiment) {
    g_autofree double *log_times = g_new0(double, experiment->rounds_done);
    for (guint i = 0; i < experiment->candidates->len; i++) {
        g_autoptr(GArray) medians =
            round_medians(&((Candidate *)experiment->candidates->pdata[i])->frames);
        for (int round = 0; round < experiment->rounds_done; round++)
            log_times[round] +=
                log(g_array_index(medians, double, round)) / experiment->candidates->len;
    }
    double slowest = summarise(log_times, experiment->rounds_done).worst;
    return experiment->rounds_done > 0 ? exp(slowest - log_times[0]) : 1;
}
