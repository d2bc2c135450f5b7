#include "measure/bench.h"

#include "base/interrupt.h"
#include "measure/warnings.h"

static const double WARM_UP_MS = 200;

Bench bench_new(BenchPlan plan) {
    Bench bench = {.plan = plan, .result = bench_result_new()};
    bench.result.raced = true;
    bench.timer_lies = plan.stage->driver->timers_lie;
    return bench;
}

void bench_clear(Bench *bench) {
    for (size_t i = 0; i < MODES_MAX; i++)
        g_clear_pointer(&bench->flights[i].renderer, renderer_destroy);
    race_clear(&bench->race);
    vector_free(&bench->views);
    audit_clear(&bench->audit);
    gauge_clear(&bench->gauge);
    bench_result_clear(&bench->result);
}

// Frames are spread evenly over the recording, and each applies all the edits since the last.
static bool play_replay(void *sim, int frame, int frames, GError **error) {
    int64_t tick = (int64_t)sim_status(sim).last_tick * (frame + 1) / frames;
    return sim_do(sim, (Action){ACTION_SEEK, .tick = tick}, error);
}

static bool plan_views(Bench *bench, int frames, GError **error) {
    const BenchPlan *plan = &bench->plan;
    const World *world = plan->stage->world;
    bool ok = flight_plan(&bench->views, &plan->path, world, plan->target, frames, error);
    if (!plan->replay || bench->phase < BENCH_RACE)
        return ok;
    for (int i = 0; ok && i < frames; i++) {
        ok = play_replay(plan->replay, i, frames, error);
        SimStatus status = sim_status(plan->replay);
        View *view = &VECTOR_AT(&bench->views, View, i);
        *view = view_of(plan->path.kind == PATH_DEFAULT ? status.camera : view->camera, world,
                        plan->target->width, plan->target->height, status.seconds);
        events_deliver(plan->stage->events);
    }
    for (size_t i = 0; i < bench->result.mode_count; i++)
        bench->flights[i].script = (Script){play_replay, plan->replay};
    return ok && play_replay(plan->replay, SCRIPT_START, frames, error);
}

// The gauge goes first, so that the driver's own start is charged to no mode.
static bool begin(Bench *bench, GError **error) {
    const BenchPlan *plan = &bench->plan;
    FrameRecord unused[2];
    bench->phase++;
    return gauge_create(&bench->gauge, error) &&
           round_run(&(Rig){0}, gauge_fixed_workload(&bench->gauge), 2, unused, error) &&
           plan_views(bench, 1, error) &&
           (plan->times_only ||
            audit_begin(&bench->audit, plan->stage, plan->modes, bench->views.items, error));
}

// Lets the clocks rise, and holds the GPU's timer against the wall clock.
static bool warm_up(Bench *bench, Flight *flight, GError **error) {
    Rig rig = {bench->plan.rig.window, SYNC_FINISH, !bench->plan.stage->driver->timers_lie};
    double spent = 0;
    int frames = 0, believed = 0;
    for (; spent < WARM_UP_MS && !interrupt_came(); frames++) {
        FrameRecord record = {0};
        if (!round_run(&rig, flight_workload(flight), 1, &record, error))
            return false;
        spent += record.frame_ms;
        // A window's swap can wait for the display, which is no work of the GPU's.
        believed += rig.window ? record.gpu_ms <= record.frame_ms : gpu_time_is_credible(&record);
    }
    bench->all_modes_ms += spent / MAX(1, frames);
    bench->timer_lies |= 2 * believed <= frames;
    return true;
}

static bool load_mode(Bench *bench, const Mode *mode, Flight *flight, GError **error) {
    const Stage *stage = bench->plan.stage;
    ModeResult *row = bench_result_add(&bench->result, mode);
    g_autoptr(GError) reason = NULL;
    if (!renderer_fits(mode, stage, &reason)) {
        row->skipped = g_strdup(reason->message);
        return true;
    }
    double resident = memory_resident();
    *flight = (Flight){.renderer = renderer_begin(mode, stage, error),
                       .target = bench->plan.target,
                       .views = &bench->views};
    if (!flight->renderer || !renderer_load_some(flight->renderer, INFINITY, error) ||
        !round_run(&(Rig){0}, flight_workload(flight), 1, &(FrameRecord){0}, error))
        return false;
    Ledger counted = renderer_bytes(flight->renderer);
    row->driver_bytes = memory_resident() - resident - (double)counted.cpu -
                        (stage->driver->software ? (double)counted.gpu : 0);
    if (!audit_check(&bench->audit, flight->renderer, &row->skipped, error))
        return false;
    row->wrong = row->skipped != NULL;
    if (row->wrong)
        g_clear_pointer(&flight->renderer, renderer_destroy);
    return row->wrong || warm_up(bench, flight, error);
}

// Frames go up in steps of four, so that two runs on one machine nearly always draw the same views.
bool bench_choose_length(const BenchPlan *plan, double all_frames_ms, Race *race, GError **error) {
    // With fewer than three, the median frame would not be one that overlaps its neighbours.
    enum { FEWEST_FRAMES = 3, MOST_FRAMES = 768, FEWEST_ROUNDS = 5, GOOD_ROUNDS = 10 };
    double affordable = plan->seconds * 1000 / all_frames_ms;
    int wanted = plan->rounds > 0 ? plan->rounds : GOOD_ROUNDS;
    race->frames = plan->frames > 0 ? plan->frames : MIN(FEWEST_FRAMES, BENCH_MAX_FRAMES / wanted);
    while (plan->frames == 0 && race->frames < MOST_FRAMES &&
           4.0 * race->frames * wanted <= fmin(affordable, BENCH_MAX_FRAMES))
        race->frames *= 4;
    race->rounds = plan->rounds > 0 ? plan->rounds
                   : plan->frames > 0
                       ? FEWEST_ROUNDS
                       : (int)CLAMP(affordable / race->frames, FEWEST_ROUNDS, 4 * GOOD_ROUNDS);
    return (double)race->frames * race->rounds <= BENCH_MAX_FRAMES ||
           fail(error, BAD_INPUT, "--frames times --rounds is over the limit of a million");
}

static bool line_up(Bench *bench, GError **error) {
    const BenchPlan *plan = &bench->plan;
    Rig rig = {plan->rig.window, plan->rig.sync, !bench->timer_lies};
    for (size_t i = 0; i < bench->result.mode_count; i++)
        if (bench->flights[i].renderer)
            bench->entrants[i] = race_enter(&bench->race, flight_workload(&bench->flights[i]), rig);
    bench->phase = bench->race.entrants ? BENCH_RACE : BENCH_DONE;
    if (!bench->race.entrants)
        return true;
    bench->empty = race_enter(&bench->race, gauge_empty_workload(plan->target), rig);
    bench->fixed =
        race_enter(&bench->race, gauge_fixed_workload(&bench->gauge), (Rig){.sync = rig.sync});
    FrameRecord gauged[2] = {0};
    if (!round_run(&bench->empty->rig, bench->empty->workload, 1, &gauged[0], error) ||
        !round_run(&bench->fixed->rig, bench->fixed->workload, 1, &gauged[1], error))
        return false;
    double all_frames_ms = bench->all_modes_ms + gauged[0].frame_ms + gauged[1].frame_ms;
    return bench_choose_length(plan, all_frames_ms, &bench->race, error) &&
           plan_views(bench, bench->race.frames, error);
}

static bool load(Bench *bench, GError **error) {
    size_t index = bench->result.mode_count;
    const Mode *mode = bench->plan.modes[index];
    if (interrupt_came())
        bench->phase = BENCH_DONE;
    return interrupt_came() ||
           (mode ? load_mode(bench, mode, &bench->flights[index], error) : line_up(bench, error));
}

static void warn_of_frames(Bench *bench) {
    BenchResult *result = &bench->result;
    double empty_ms = frames_summary(&result->empty, frame_ms).median;
    g_autoptr(GString) idle = g_string_new(NULL);
    bool capped = false;
    for (const ModeResult *row = result->modes; row < result->modes + result->mode_count; row++) {
        double ms = frames_summary(&row->frames, frame_ms).median;
        capped |= bench->plan.rig.window && frame_is_capped(ms, empty_ms);
        if (ms < 2 * empty_ms)
            g_string_append_printf(idle, "%s%s", idle->len ? ", " : "", row->name);
    }
    if (capped)
        text_add_sentence(result->warnings,
                          "The system caps this window's frame rate, as vsync does. Compare "
                          "submit times instead.");
    if (idle->len > 0)
        text_add_sentence(
            result->warnings,
            "An empty frame takes %.3g ms, over half the frame of %s. That is too near to mean "
            "much: use a larger world.",
            empty_ms, idle->str);
}

static void add_warnings(Bench *bench) {
    GPtrArray *warnings = bench->result.warnings;
    warn_of_machine(warnings, bench->plan.stage->driver);
    if (bench->timer_lies)
        text_add_sentence(warnings,
                          "This driver's GPU timer cannot be trusted, so no GPU times are given.");
    if (bench->audit.empty)
        text_add_sentence(
            warnings, bench->audit.mode
                          ? "The camera starts with nothing in view, so these may be the times of "
                            "drawing nothing."
                          : "No plain mode fits the budget, so the pictures were not checked.");
    if (bench->plan.stage->world->chunks.count == 0)
        text_add_sentence(
            warnings, "This world has no cells, so faces and merged do just what instanced does, "
                      "and lod what culled does.");
    warn_of_race(warnings, &bench->race);
    warn_of_frames(bench);
}

static bool copy_frames(Vector *to, const Entrant *from) {
    to->item_size = sizeof(FrameRecord);
    return vector_assign(to, from->frames.items, from->frames.count);
}

static bool race(Bench *bench, GError **error) {
    BenchResult *result = &bench->result;
    if (!race_is_over(&bench->race))
        return race_take_turn(&bench->race, error);
    bench->phase = bench->plan.times_only ? BENCH_DONE : BENCH_EXPERIMENT;
    result->frames = bench->race.frames;
    result->rounds = bench->race.rounds_done;
    bool ok =
        copy_frames(&result->fixed, bench->fixed) && copy_frames(&result->empty, bench->empty);
    for (size_t i = 0; ok && i < result->mode_count; i++)
        if (bench->entrants[i]) {
            ok = copy_frames(&result->modes[i].frames, bench->entrants[i]);
            bench_result_weigh(&result->modes[i], bench->flights[i].renderer);
        }
    add_warnings(bench);
    return had_memory(ok, error);
}

static bool experiment(Bench *bench, GError **error) {
    static const double TURN_MS = 25;
    ModeResult *row = &bench->result.modes[bench->next];
    Flight flight = bench->flights[bench->next];
    // This is its last use, and the result may be kept for a long time.
    g_autoptr(Renderer) renderer = g_steal_pointer(&bench->flights[bench->next].renderer);
    if (++bench->next == bench->result.mode_count)
        bench->phase = BENCH_DONE;
    if (!renderer || row->frames.count == 0)
        return true;
    double fitting = TURN_MS / frames_summary(&row->frames, frame_ms).median;
    return bottleneck_find(flight, (int)CLAMP(fitting, 1, bench->race.frames),
                           MIN(3, bench->race.rounds), &row->bottleneck, error);
}

bool bench_step(Bench *bench, GError **error) {
    static bool (*const steps[])(Bench *, GError **) = {begin, load, race, experiment};
    return bench->phase == BENCH_DONE || steps[bench->phase](bench, error);
}

double bench_progress(const Bench *bench) {
    size_t modes = 1;
    while (bench->plan.modes[modes])
        modes++;
    const Race *race = &bench->race;
    double raced =
        race->rounds > 0
            ? (race->rounds_done + (double)race->turn / race->entrants->len) / race->rounds
            : 0;
    return (0.25 * (double)bench->result.mode_count + 0.15 * (double)bench->next) / (double)modes +
           0.6 * raced;
}

bool bench_run(Bench *bench, GError **error) {
    static const char *const labels[] = {"Starting", "Loading, and checking the pictures",
                                         "Measuring", "Finding the bottlenecks"};
    Progress *progress = bench->plan.stage->progress;
    bool ok = true;
    while (ok && bench->phase != BENCH_DONE) {
        progress_report(progress, labels[bench->phase], bench_progress(bench));
        ok = bench_step(bench, error);
    }
    progress_end(progress);
    return ok;
}
