#include "cli/cli.h"

#include "report/compare.h"

static void introduce(const char *role, const char *folder, const Results *results) {
    const cJSON *machine = json_get(results->summary, "machine");
    printf("%s %s: %s, on %s, flyweight %s\n", role, folder,
           json_text(json_get(results->summary, "settings"), "world", "?"),
           json_text(machine, "renderer", "?"), json_text(machine, "flyweight", "?"));
}

bool command_compare(const Options *options, GError **error) {
    char **folders = options->arguments;
    if (!folders[0] || !folders[1])
        return fail(error, BAD_INPUT,
                    "compare needs two or more folders from 'bench --out', the "
                    "baseline first");
    g_auto(Results) baseline = {0};
    if (!results_read(&baseline, folders[0], NULL, error))
        return false;
    Ruling worst = RULING_FINE;
    for (char **folder = folders + 1; *folder; folder++) {
        g_auto(Results) run = {0};
        if (!results_read(&run, *folder, NULL, error))
            return false;
        if (folder == folders + 1)
            introduce("Baseline", folders[0], &baseline);
        introduce("\nRun", *folder, &run);
        Ruling ruling = compare_runs(&baseline, &run, options->threshold / 100, stdout);
        worst = MAX(worst, ruling);
    }
    if (worst == RULING_REGRESSION)
        return fail(error, CHECK_FAILED, "there is a regression, beyond the noise and %g%%",
                    options->threshold);
    if (worst == RULING_UNLIKE)
        return fail(error, BAD_INPUT, "a mode is missing, or the workloads are different");
    if (worst == RULING_UNSURE)
        return fail(error, MACHINE_LIMIT, "there is too much noise to tell at %g%%",
                    options->threshold);
    printf("\nNo regression beyond %g%%.\n", options->threshold);
    return true;
}
