#include "app/cli.h"

#include "measure/bench_log.h"

bool bench_for(Session *session, const Options *options, double seconds, GError **error) {
    if (options->out && !bench_log_prepare(options->out, options->force, error))
        return false;
    BenchPlan plan = {
        .stage = &session->stage,
        .modes = options->modes,
        .rig = {.target = &session->target, .window = session->window, .sync = options->sync},
        .path = options->path,
        .frames = options->frames,
        .rounds = options->rounds,
        .seconds = seconds,
    };
    g_auto(BenchResult) result = {0};
    if (!bench_run(&plan, &result, error))
        return false;
    BenchLog log = {&options->source,
                    options->camera              ? options->camera
                    : session->stage.world->flat ? "top"
                                                 : "overview",
                    &plan, &result};
    // Files first: a closed pipe on stdout would end the program.
    bool written = !options->out || bench_log_write(&log, options->out, error);
    bench_log_print(&log);
    return written &&
           (result.rounds > 0 ||
            fail(error, MACHINE_CANNOT, "every mode was skipped; --budget raises the limit"));
}

bool command_bench(const Options *options, GError **error) {
    if (options->in_window && options->device != DEVICE_ANY)
        return fail(error, BAD_INPUT, "--device does not go with --window: the desktop picks that");
    g_auto(Session) session = {0};
    return session_open(&session, options, options->in_window, error) &&
           bench_for(&session, options, 20, error);
}
