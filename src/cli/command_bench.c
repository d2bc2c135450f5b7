#include "cli/cli.h"

#include "base/interrupt.h"
#include "report/logs.h"

static const double BENCH_SECONDS = 21, SWEEP_SECONDS = 15;

// Turns the end of a run into success, or into the error that the user sees.
static bool explain_end(bool any_wrong, int rounds, GError **error) {
    if (any_wrong)
        return fail(error, CHECK_FAILED,
                    "a mode drew another picture than the reference, so it is not ranked");
    return rounds > 0 ||
           fail(error, MACHINE_LIMIT,
                interrupt_requested() ? "the run was interrupted before its first round ended"
                                      : "every mode was skipped; --budget raises the limit");
}

static Sim *start_replay(Session *session, const Options *options, GError **error) {
    RenderSetup *setup = &session->setup;
    if (!recording_rewind(&session->replay, setup->world, error))
        return NULL;
    setup->counts = count_objects(setup->world, setup->settings.threads);
    return sim_new(setup->world, setup->events, session_camera(session, options).pose,
                   &session->replay, error);
}

static bool run_bench(Session *session, const Options *options, double seconds, GError **error) {
    g_autoptr(Sim) replay = options->replay ? start_replay(session, options, error) : NULL;
    if (options->replay && !replay)
        return false;
    g_auto(Bench) bench = bench_new(session_plan(session, options, seconds));
    bench.plan.replay = replay;
    RunInfo run = session_run_info(&bench.plan, &options->source, options);
    if (run.folder && !bench_prepare(&run, error))
        return false;
    interrupt_catch();
    if (!bench_run(&bench, error))
        return false;
    const BenchResult *result = &bench.result;
    if (interrupt_requested() && result->rounds == 0)
        return explain_end(false, 0, error);
    // The files are written first, because printing to a closed pipe would end the program.
    bool worth_writing = run.folder && (result->rounds > 0 || !run.replace);
    bool written = !worth_writing || bench_write(&run, result, error), any_wrong = false;
    bench_print(&run, result);
    for (size_t i = 0; i < result->mode_count; i++)
        any_wrong |= result->modes[i].wrong;
    return written && explain_end(any_wrong, result->rounds, error);
}

bool bench_for(Session *session, const Options *options, double seconds, GError **error) {
    g_auto(FolderLock) lock = -1;
    return folder_lock(options->out, &lock, error) && run_bench(session, options, seconds, error);
}

bool command_bench(const Options *options, GError **error) {
    g_auto(FolderLock) lock = -1;
    g_auto(Session) session = {0};
    return folder_lock(options->out, &lock, error) &&
           session_open(&session, options, options->in_window, error) &&
           run_bench(&session, options, BENCH_SECONDS, error);
}

bool command_sweep(const Options *options, GError **error) {
    const SweepVariable *variable = options->variable;
    if (!variable)
        return fail(error, BAD_INPUT, "sweep needs --vary count, batch, mesh, edits or pixels");
    g_auto(FolderLock) lock = -1;
    g_auto(Session) session = {0};
    if (!folder_lock(options->out, &lock, error) || !session_open(&session, options, false, error))
        return false;
    g_auto(Sweep) sweep = {.plan = session_plan(&session, options, SWEEP_SECONDS),
                           .source = &options->source,
                           .variable = variable};
    memcpy(sweep.modes, options->modes, sizeof sweep.modes);
    RunInfo run = session_run_info(&sweep.plan, &options->source, options);
    if (run.folder && !sweep_prepare(&run, variable, error))
        return false;
    interrupt_catch();
    if (!sweep_run(&sweep, error))
        return false;
    bool any_wrong = false;
    for (size_t i = 0; sweep.modes[i]; i++)
        any_wrong |= sweep.wrong[i];
    if (sweep.experiment.rounds_done == 0)
        return explain_end(any_wrong, 0, error);
    bool written = !run.folder || sweep_write(&run, &sweep, error);
    sweep_print(&run, &sweep);
    return written && explain_end(any_wrong, sweep.experiment.rounds_done, error);
}
