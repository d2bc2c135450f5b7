#include "measure/bench.h"

#include "base/hash.h"
#include "sim/sim.h"

enum { DEFAULT_ROUNDS = 5, FEWEST_FRAMES = 3, MOST_FRAMES = 1000 };

static const double WARM_UP_MS = 250;

typedef struct {
    const BenchPlan *plan;
    BenchResult *result;
    Rig rig;
    size_t count; // of the modes that fit
    Renderer *renderers[MODES_MAX];
    ModeResult *results[MODES_MAX];
} Run;

static void warn(const Run *run, const char *warning) {
    g_ptr_array_add(run->result->warnings, g_strdup(warning));
}

static bool load_modes(Run *run, GError **error) {
    BenchResult *result = run->result;
    for (const Mode *const *mode = run->plan->modes; *mode; mode++) {
        ModeResult *row = &result->modes[result->mode_count++];
        row->mode = *mode;
        g_autoptr(GError) reason = NULL;
        if (!renderer_fits(*mode, run->plan->stage, &reason)) {
            row->skipped = g_strdup(reason->message);
            continue;
        }
        run->results[run->count] = row;
        run->renderers[run->count] = renderer_create(*mode, run->plan->stage, error);
        if (!run->renderers[run->count++])
            return false;
    }
    return true;
}

static View view_at(const BenchPlan *plan, int frame, int frames) {
    const World *world = plan->stage->world;
    float aspect = target_aspect(plan->rig.target);
    // An orbit ends where it began, so it stops a step short. Other paths reach their end.
    int steps = path_kind(&plan->path, world) == PATH_OVERVIEW ? frames : MAX(1, frames - 1);
    Camera camera = path_camera(&plan->path, world, aspect, (float)frame / (float)steps);
    return view_of(camera, world, plan->rig.target->width, plan->rig.target->height,
                   (double)frame / TICKS_A_SECOND);
}

// Lets the driver compile and the clocks rise, and holds the GPU's timer against the wall clock.
// Adds up how long a frame takes in each mode.
static bool warm_up(Run *run, double *all_modes_ms, GError **error) {
    View view = view_at(run->plan, 0, 1);
    Rig rig = run->rig;
    rig.sync = SYNC_FINISH;
    rig.time_gpu = !run->plan->stage->driver->timers_lie;
    size_t credible = 0;
    for (size_t i = 0; i < run->count; i++) {
        FrameRecord record;
        if (!round_run(&rig, run->renderers[i], &view, 1, &record, error))
            return false;
        double spent = 0;
        int frames = 0, believed = 0;
        for (; spent < WARM_UP_MS; frames++) {
            if (!round_run(&rig, run->renderers[i], &view, 1, &record, error))
                return false;
            spent += record.frame_ms;
            // A window's swap can wait for the display, which is no work of the GPU's.
            believed +=
                rig.window ? record.gpu_ms <= record.frame_ms : gpu_time_is_credible(&record);
        }
        *all_modes_ms += spent / frames;
        credible += 2 * believed > frames;
    }
    run->rig.time_gpu = credible == run->count;
    return true;
}

static void choose_length(const BenchPlan *plan, double all_modes_ms, BenchResult *result) {
    result->rounds = plan->rounds > 0 ? plan->rounds : DEFAULT_ROUNDS;
    double affordable = plan->seconds * 1000 / (all_modes_ms * result->rounds);
    result->frames =
        plan->frames > 0 ? plan->frames : (int)CLAMP(affordable, FEWEST_FRAMES, MOST_FRAMES);
}

static void shuffle(size_t *order, size_t count, int round) {
    for (size_t i = 0; i < count; i++) {
        size_t other = hash_at(0, round, (int)i) % (i + 1);
        order[i] = order[other];
        order[other] = i;
    }
}

static bool run_rounds(Run *run, GError **error) {
    size_t frames = run->result->frames, rounds = run->result->rounds;
    if (frames * rounds > BENCH_MAX_FRAMES)
        return fail(error, BAD_INPUT, "--frames times --rounds is over the limit of a million");
    g_autofree View *views = g_try_new(View, frames);
    bool ok = views != NULL;
    for (size_t i = 0; i < run->count; i++) {
        run->results[i]->frames = g_try_new(FrameRecord, frames * rounds);
        ok = ok && run->results[i]->frames;
    }
    if (!had_memory(ok, error))
        return false;
    for (size_t frame = 0; frame < frames; frame++)
        views[frame] = view_at(run->plan, (int)frame, (int)frames);

    Progress *progress = run->plan->stage->progress;
    progress_stage(progress, "Measuring", rounds * run->count);
    for (size_t round = 0; ok && round < rounds; round++) {
        size_t order[MODES_MAX] = {0};
        shuffle(order, run->count, (int)round);
        for (size_t turn = 0; ok && turn < run->count; turn++) {
            ok = round_run(&run->rig, run->renderers[order[turn]], views, frames,
                           run->results[order[turn]]->frames + round * frames, error);
            progress_add(progress, 1);
        }
    }
    progress_end(progress);
    return ok;
}

// Of one of a FrameRecord's times, in the frames that have it.
static Summary summarise_field(const FrameRecord *records, size_t count, size_t offset) {
    g_autofree double *values = g_new(double, count);
    size_t known = 0;
    for (size_t i = 0; i < count; i++) {
        values[known] = G_STRUCT_MEMBER(double, &records[i], offset);
        known += !isnan(values[known]);
    }
    return summarise(values, known);
}

static void sum_up(const Renderer *renderer, size_t frames, ModeResult *row) {
    row->frame_ms = summarise_field(row->frames, frames, offsetof(FrameRecord, frame_ms));
    row->submit_ms = summarise_field(row->frames, frames, offsetof(FrameRecord, submit_ms));
    row->gpu_ms = summarise_field(row->frames, frames, offsetof(FrameRecord, gpu_ms));
    row->calls = row->frames[0].calls;
    row->bytes = renderer_bytes(renderer);
    row->mesh_ms = renderer->stage.world->chunks.count > 0 ? renderer->mesh_ms : NAN;
    row->upload_ms = renderer->upload_ms;
}

static void add_warnings(const Run *run) {
    if (run->plan->stage->driver->software)
        warn(run, "This is a software renderer: the CPU draws every triangle too, so saving draw "
                  "calls gains far less than it does on a GPU.");
    if (!run->rig.time_gpu)
        warn(run, "This driver's GPU timer cannot be trusted, so no GPU times are given.");
    if (run->plan->stage->world->chunks.count == 0)
        warn(run, "This world has no cells, so faces and merged do just what instanced does, and "
                  "lod what culled does.");
    double empty_ms = run->rig.window ? empty_frame_ms(run->rig.window) : 0;
    bool capped = false;
    for (size_t i = 0; i < run->count; i++)
        capped |= frame_is_capped(run->results[i]->frame_ms.median, empty_ms);
    if (capped)
        warn(run, "The system caps this window's frame rate. Compare submit times instead.");
#ifndef __OPTIMIZE__
    warn(run, "This build is not optimised, so its CPU times are too long.");
#endif
}

static bool measure(Run *run, GError **error) {
    double all_modes_ms = 0;
    if (run->count == 0)
        return true;
    if (!warm_up(run, &all_modes_ms, error))
        return false;
    choose_length(run->plan, all_modes_ms, run->result);
    if (!run_rounds(run, error))
        return false;
    for (size_t i = 0; i < run->count; i++)
        sum_up(run->renderers[i], (size_t)run->result->frames * run->result->rounds,
               run->results[i]);
    add_warnings(run);
    return true;
}

bool bench_run(const BenchPlan *plan, BenchResult *result, GError **error) {
    *result = (BenchResult){.warnings = g_ptr_array_new_with_free_func(g_free)};
    Run run = {.plan = plan, .result = result, .rig = plan->rig};
    bool ok = load_modes(&run, error) && measure(&run, error);
    for (size_t i = 0; i < run.count; i++)
        renderer_destroy(run.renderers[i]);
    return ok;
}

void bench_result_clear(BenchResult *result) {
    for (size_t i = 0; i < result->mode_count; i++) {
        g_free(result->modes[i].skipped);
        g_free(result->modes[i].frames);
    }
    g_clear_pointer(&result->warnings, g_ptr_array_unref);
}
