#include "measure/race.h"

#include "base/interrupt.h"

static void entrant_free(void *entrant) {
    vector_free(&((Entrant *)entrant)->frames);
    g_free(entrant);
}

Entrant *race_enter(Race *race, Workload workload, Rig rig) {
    if (!race->entrants)
        race->entrants = g_ptr_array_new_with_free_func(entrant_free);
    Entrant *entrant = g_new(Entrant, 1);
    *entrant = (Entrant){workload, rig, VECTOR_OF(FrameRecord, NULL)};
    g_ptr_array_add(race->entrants, entrant);
    return entrant;
}

void race_clear(Race *race) {
    g_clear_pointer(&race->entrants, g_ptr_array_unref);
}

bool race_is_over(const Race *race) {
    return !race->entrants || race->rounds_done == race->rounds || interrupt_came();
}

bool race_take_turn(Race *race, GError **error) {
    // Whoever goes next is drawn from those who have yet to go.
    void **entrants = race->entrants->pdata;
    int drawn = g_random_int_range((int)race->turn, (int)race->entrants->len);
    Entrant *entrant = entrants[drawn];
    entrants[drawn] = entrants[race->turn];
    entrants[race->turn] = entrant;

    Vector *frames = &entrant->frames;
    if (!had_memory(vector_reserve(frames, (size_t)race->frames * race->rounds), error))
        return false;
    FrameRecord *records = &VECTOR_AT(frames, FrameRecord, frames->count);
    if (!round_run(&entrant->rig, entrant->workload, race->frames, records, error))
        return false;
    for (int i = 0; i < race->frames; i++)
        records[i].round = race->rounds_done;
    if (interrupt_came() || ++race->turn < race->entrants->len)
        return true;
    race->turn = 0;
    race->rounds_done++;
    for (guint i = 0; i < race->entrants->len; i++)
        ((Entrant *)entrants[i])->frames.count += race->frames;
    return true;
}

bool race_run(Race *race, Progress *progress, const char *label, GError **error) {
    bool ok = true;
    progress_stage(progress, label, race->entrants ? race->rounds * race->entrants->len : 0);
    for (; ok && !race_is_over(race); progress_add(progress, 1))
        ok = race_take_turn(race, error);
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

double race_drift(const Race *race) {
    g_autofree double *paces = g_new0(double, race->rounds_done);
    for (guint i = 0; i < race->entrants->len; i++) {
        g_autoptr(GArray) medians = round_medians(&((Entrant *)race->entrants->pdata[i])->frames);
        for (int round = 0; round < race->rounds_done; round++)
            paces[round] += log(g_array_index(medians, double, round)) / race->entrants->len;
    }
    double slowest = summarise(paces, race->rounds_done).worst;
    return race->rounds_done > 0 ? exp(slowest - paces[0]) : 1;
}
