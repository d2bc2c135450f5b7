#include "bench/bench.h"

#include "base/clock.h"
#include "base/interrupt.h"
#include "bench/shader_use.h"
#include "timing/warnings.h"

static const double WARM_UP_MS = 200;

Bench bench_new(BenchPlan plan) {
    Bench bench = {.plan = plan, .result = bench_result_new()};
    bench.result.interleaved = true;
    bench.timer_unreliable = plan.setup->driver->timer_unreliable;
    return bench;
}

void bench_clear(Bench *bench) {
    for (size_t i = 0; i < MODES_MAX; i++)
        g_clear_pointer(&bench->workloads[i].renderer, renderer_destroy);
    experiment_clear(&bench->experiment);
    vector_free(&bench->cameras);
    reference_clear(&bench->reference);
    calibration_clear(&bench->calibration);
    bench_result_clear(&bench->result);
}

// The frames are spread evenly over the recording. Each frame applies the edits that are now due.
static bool play_replay(void *sim, int frame, int frames, GError **error) {
    int64_t tick = (int64_t)sim_status(sim).last_tick * (frame + 1) / frames;
    return sim_do(sim, (Action){ACTION_SEEK, .tick = tick}, error);
}

static bool plan_cameras(Bench *bench, int frames, GError **error) {
    const BenchPlan *plan = &bench->plan;
    const World *world = plan->setup->world;
    bool ok = cameras_along_path(&bench->cameras, &plan->path, world, plan->target, frames, error);
    if (!plan->replay || bench->phase < BENCH_TIMING)
        return ok;
    for (int i = 0; ok && i < frames; i++) {
        ok = play_replay(plan->replay, i, frames, error);
        SimStatus status = sim_status(plan->replay);
        Camera *camera = &VECTOR_AT(&bench->cameras, Camera, i);
        *camera = camera_create(plan->path.kind == PATH_DEFAULT ? status.camera : camera->pose,
                                world, plan->target->width, plan->target->height, status.seconds);
        events_deliver(plan->setup->events);
    }
    for (size_t i = 0; i < bench->result.mode_count; i++)
        bench->workloads[i].animation = (Animation){play_replay, plan->replay};
    return ok && play_replay(plan->replay, ANIMATION_START, frames, error);
}

// The calibration draws first, so that no mode pays for the driver's start-up.
static bool start(Bench *bench, GError **error) {
    const BenchPlan *plan = &bench->plan;
    FrameRecord unused[2];
    bench->phase++;
    return calibration_create(&bench->calibration, error) &&
           round_run(&(TimingOptions){0}, calibration_fixed_workload(&bench->calibration), 2,
                     unused, error) &&
           plan_cameras(bench, 1, error) &&
           (plan->times_only || picture_check_begin(&bench->reference, plan->setup, plan->modes,
                                                    bench->cameras.items, error));
}

// Draws for a while, so that the CPU and GPU reach full speed. Also checks the GPU's timer against
// the wall clock.
static bool warm_up(Bench *bench, DrawWorkload *workload, GError **error) {
    TimingOptions timing = {bench->plan.timing.window, SYNC_FINISH,
                            !bench->plan.setup->driver->timer_unreliable};
    double spent = 0, end_ms = clock_ms() + WARM_UP_MS;
    int frames = 0, credible = 0;
    for (; (frames == 0 || clock_ms() < end_ms) && !interrupt_requested(); frames++) {
        FrameRecord record = {0};
        if (!round_run(&timing, draw_workload(workload), 1, &record, error))
            return false;
        spent += record.frame_ms;
        // A window's frame may also wait for the display, which is not GPU time.
        credible +=
            timing.window ? record.gpu_ms <= record.frame_ms : gpu_time_is_credible(&record);
    }
    bench->all_modes_ms += spent / MAX(1, frames);
    bench->timer_unreliable |= 2 * credible <= frames;
    return true;
}

static bool load_mode(Bench *bench, const Mode *mode, DrawWorkload *workload, GError **error) {
    const RenderSetup *setup = bench->plan.setup;
    ModeResult *row = bench_result_add(&bench->result, mode);
    g_autoptr(GError) reason = NULL;
    if (!renderer_fits(mode, setup, &reason)) {
        row->skipped = g_strdup(reason->message);
        return true;
    }
    double resident = memory_resident();
    *workload = (DrawWorkload){.world = setup->world,
                               .renderer = renderer_begin(mode, setup, error),
                               .target = bench->plan.target,
                               .cameras = &bench->cameras};
    if (!workload->renderer || !renderer_load_some(workload->renderer, INFINITY, error) ||
        !round_run(&(TimingOptions){0}, draw_workload(workload), 1, &(FrameRecord){0}, error))
        return false;
    MemoryCounter counted = renderer_bytes(workload->renderer);
    row->driver_bytes = memory_resident() - resident - (double)counted.cpu -
                        (setup->driver->software ? (double)counted.gpu : 0);
    if (!picture_check_mode(&bench->reference, workload->renderer, &row->skipped, error))
        return false;
    row->wrong = row->skipped != NULL;
    if (row->wrong)
        g_clear_pointer(&workload->renderer, renderer_destroy);
    return row->wrong || warm_up(bench, workload, error);
}

// A replay's edits are divided among the frames, so the frame count must not depend on the machine.
bool bench_choose_length(const BenchPlan *plan, double all_frames_ms, Experiment *experiment,
                         GError **error) {
    // A round needs three frames, so that one frame overlaps both the frame before and the next.
    enum { FEWEST_FRAMES = 3, MAX_FRAMES = 768, FEWEST_ROUNDS = 5, GOOD_ROUNDS = 10 };
    double affordable = plan->seconds * 1000 / all_frames_ms;
    int wanted = plan->rounds > 0 ? plan->rounds : GOOD_ROUNDS;
    int first = plan->replay ? BENCH_REPLAY_FRAMES : FEWEST_FRAMES;
    experiment->frames = plan->frames > 0 ? plan->frames : MIN(first, BENCH_MAX_FRAMES / wanted);
    while (plan->frames == 0 && !plan->replay && experiment->frames < MAX_FRAMES &&
           4.0 * experiment->frames * wanted <= fmin(affordable, BENCH_MAX_FRAMES))
        experiment->frames *= 4;
    experiment->rounds = plan->rounds > 0   ? plan->rounds
                         : plan->frames > 0 ? FEWEST_ROUNDS
                                            : (int)CLAMP(affordable / experiment->frames,
                                                         FEWEST_ROUNDS, 4 * GOOD_ROUNDS);
    return (double)experiment->frames * experiment->rounds <= BENCH_MAX_FRAMES ||
           fail(error, BAD_INPUT, "--frames multiplied by --rounds must be at most 1,000,000");
}

static void end_picture_check(Bench *bench) {
    if (!bench->reference.renderer && !bench->plan.times_only)
        text_add_sentence(bench->result.warnings,
                          "The pictures were not checked, because no mode that can draw the "
                          "reference picture fits the memory budget.");
    if (bench->reference.renderer && picture_is_empty(&bench->reference.pictures[0]))
        text_add_sentence(bench->result.warnings,
                          "The camera starts with nothing in view, so these may be the times of "
                          "drawing nothing.");
    reference_clear(&bench->reference);
}

static bool set_up_experiment(Bench *bench, GError **error) {
    const BenchPlan *plan = &bench->plan;
    end_picture_check(bench);
    TimingOptions timing = {plan->timing.window, plan->timing.sync, !bench->timer_unreliable};
    for (size_t i = 0; i < bench->result.mode_count; i++)
        if (bench->workloads[i].renderer)
            bench->candidates[i] =
                experiment_add(&bench->experiment, draw_workload(&bench->workloads[i]), timing);
    bench->phase = bench->experiment.candidates ? BENCH_TIMING : BENCH_DONE;
    if (!bench->experiment.candidates)
        return true;
    bench->empty =
        experiment_add(&bench->experiment, calibration_empty_workload(plan->target), timing);
    bench->fixed =
        experiment_add(&bench->experiment, calibration_fixed_workload(&bench->calibration),
                       (TimingOptions){.sync = timing.sync});
    FrameRecord trial[2] = {0};
    if (!round_run(&bench->empty->timing, bench->empty->workload, 1, &trial[0], error) ||
        !round_run(&bench->fixed->timing, bench->fixed->workload, 1, &trial[1], error))
        return false;
    double all_frames_ms = bench->all_modes_ms + trial[0].frame_ms + trial[1].frame_ms;
    return bench_choose_length(plan, all_frames_ms, &bench->experiment, error) &&
           plan_cameras(bench, bench_view_count(plan, bench->experiment.frames), error);
}

static bool load_next_mode(Bench *bench, GError **error) {
    size_t index = bench->result.mode_count;
    const Mode *mode = bench->plan.modes[index];
    if (interrupt_requested()) {
        bench->phase = BENCH_DONE;
        return true;
    }
    return mode ? load_mode(bench, mode, &bench->workloads[index], error)
                : set_up_experiment(bench, error);
}

static void warn_about_frames(Bench *bench) {
    BenchResult *result = &bench->result;
    double empty_ms = frames_summary(&result->empty, frame_ms).median;
    g_autoptr(GString) idle = g_string_new(NULL);
    bool capped = false;
    for (const ModeResult *row = result->modes; row < result->modes + result->mode_count; row++) {
        double ms = frames_summary(&row->frames, frame_ms).median;
        capped |= bench->plan.timing.window && frame_is_capped(ms, empty_ms);
        if (ms < 2 * empty_ms)
            g_string_append_printf(idle, "%s%s", idle->len ? ", " : "", row->name);
    }
    if (capped)
        text_add_sentence(result->warnings, "The system caps this window's frame rate, as vsync "
                                            "does. Compare the submit times instead.");
    if (idle->len > 0)
        text_add_sentence(result->warnings,
                          "An empty frame takes %.3g ms, which is over half the frame time of %s. "
                          "Such short times say little about a mode, so use a larger world.",
                          empty_ms, idle->str);
}

static void add_warnings(Bench *bench) {
    GPtrArray *warnings = bench->result.warnings;
    warn_about_machine(warnings, bench->plan.setup->driver);
    if (bench->timer_unreliable)
        text_add_sentence(warnings,
                          "This driver's GPU timer cannot be trusted, so no GPU times are given.");
    if (bench->plan.setup->world->chunks.count == 0)
        text_add_sentence(warnings, "This world has no cells, so faces and merged do the same work "
                                    "as instanced, and lod does the same work as culled.");
    warn_about_experiment(warnings, &bench->experiment);
    warn_about_frames(bench);
}

static bool copy_frames(Vector *to, const Candidate *from) {
    to->item_size = sizeof(FrameRecord);
    return vector_assign(to, from->frames.items, from->frames.count);
}

static bool take_turn(Bench *bench, GError **error) {
    BenchResult *result = &bench->result;
    if (!experiment_is_over(&bench->experiment))
        return experiment_take_turn(&bench->experiment, error);
    bench->phase = bench->plan.times_only ? BENCH_DONE : BENCH_BOTTLENECKS;
    result->frames = bench->experiment.frames;
    result->rounds = bench->experiment.rounds_done;
    bool ok =
        copy_frames(&result->fixed, bench->fixed) && copy_frames(&result->empty, bench->empty);
    for (size_t i = 0; ok && i < result->mode_count; i++)
        if (bench->candidates[i]) {
            ok = copy_frames(&result->modes[i].frames, bench->candidates[i]);
            bench_result_set_memory(&result->modes[i], bench->workloads[i].renderer);
        }
    add_warnings(bench);
    return check_memory(ok, error);
}

static bool find_bottlenecks(Bench *bench, GError **error) {
    static const double TURN_MS = 25;
    ModeResult *row = &bench->result.modes[bench->next];
    DrawWorkload workload = bench->workloads[bench->next];
    // The renderer is freed now, because the caller may keep the Bench for a long time.
    g_autoptr(Renderer) renderer = g_steal_pointer(&bench->workloads[bench->next].renderer);
    if (++bench->next == bench->result.mode_count)
        bench->phase = BENCH_DONE;
    if (!renderer || row->frames.count == 0)
        return true;
    double fitting = TURN_MS / frames_summary(&row->frames, frame_ms).median;
    return bottleneck_find(workload, (int)CLAMP(fitting, 1, bench->experiment.frames),
                           MIN(3, bench->experiment.rounds), &row->bottleneck, error);
}

bool bench_step(Bench *bench, GError **error) {
    static bool (*const steps[])(Bench *, GError **) = {start, load_next_mode, take_turn,
                                                        find_bottlenecks};
    return bench->phase == BENCH_DONE || steps[bench->phase](bench, error);
}

double bench_progress(const Bench *bench) {
    size_t modes = 1;
    while (bench->plan.modes[modes])
        modes++;
    const Experiment *experiment = &bench->experiment;
    double timed =
        experiment->rounds > 0
            ? (experiment->rounds_done + (double)experiment->turn / experiment->candidates->len) /
                  experiment->rounds
            : 0;
    return (0.25 * (double)bench->result.mode_count + 0.15 * (double)bench->next) / (double)modes +
           0.6 * timed;
}

bool bench_run(Bench *bench, GError **error) {
    static const char *const labels[] = {"Starting", "Loading, and checking the pictures",
                                         "Measuring", "Finding the bottlenecks"};
    Progress *progress = bench->plan.setup->progress;
    bool ok = shader_use_describe(*bench->plan.setup, bench->plan.modes, false,
                                  bench->result.warnings, error);
    while (ok && bench->phase != BENCH_DONE) {
        progress_report(progress, labels[bench->phase], bench_progress(bench));
        ok = bench_step(bench, error);
    }
    progress_end(progress);
    return ok;
}
