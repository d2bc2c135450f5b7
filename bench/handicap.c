// Runs `flyweight bench` with some modes slowed on purpose, to test what the statistics can find.
//
//     handicap FACTOR NAME|all [WORLD] --out DIR [options of bench]
#include "base/clock.h"
#include "cli/cli.h"
#include "report/logs.h"

#include <stdio.h>

typedef struct {
    Workload inner;
    double factor;
} Slowed;

static bool slowed_frame(void *context, size_t index, FrameCost *cost, GError **error) {
    const Slowed *slowed = context;
    double start = clock_ms();
    bool ok = slowed->inner.frame(slowed->inner.context, index, cost, error);
    glFinish();
    for (double end = start + slowed->factor * (clock_ms() - start); clock_ms() < end;)
        continue;
    return ok;
}

static bool run(const Options *options, double factor, const char *slowed_name, GError **error) {
    g_auto(Session) session = {0};
    if (!session_open(&session, options, false, error))
        return false;
    g_auto(Bench) bench = bench_new(session_plan(&session, options, 4));
    RunInfo info = session_run_info(&bench.plan, &options->source, options);
    g_auto(FolderLock) lock = -1;
    bool ok = folder_lock(info.folder, &lock, error) && bench_prepare(&info, error);
    while (ok && bench.phase < BENCH_TIMING)
        ok = bench_step(&bench, error);
    // Every mode is wrapped, so that the factor is the only difference between them.
    Slowed slowed[MODES_MAX];
    for (size_t i = 0; i < bench.result.mode_count; i++) {
        bool hit = !strcmp(slowed_name, "all") || !strcmp(slowed_name, bench.result.modes[i].name);
        if (!bench.candidates[i])
            continue;
        slowed[i] = (Slowed){bench.candidates[i]->workload, hit ? factor : 1};
        bench.candidates[i]->workload = (Workload){.frame = slowed_frame, .context = &slowed[i]};
    }
    return ok && bench_run(&bench, error) && bench_write(&info, &bench.result, error);
}

int main(int argc, char **argv) {
    static const Subcommand command = {"handicap", COMMAND_BENCH, .summary = "Slow a mode down."};
    memory_keep_freed();
    g_autoptr(GError) error = NULL;
    g_auto(Options) options = {0};
    bool ok = (argc > 3 || fail(&error, BAD_INPUT, "see the top of bench/handicap.c")) &&
              options_parse(&options, &command, NULL, argv + 2, &error) &&
              (options.out || fail(&error, BAD_INPUT, "it needs --out")) &&
              run(&options, g_ascii_strtod(argv[1], NULL), argv[2], &error);
    if (!ok)
        fprintf(stderr, "handicap: %s\n", error->message);
    return ok ? 0 : error_status(error);
}
