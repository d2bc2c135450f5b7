#include "cli/cli.h"

#include "report/compare.h"

#include <stdio.h>

static void print_heading(const char *role, const char *folder, const Results *results) {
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
    Outcome worst = OUTCOME_OK;
    for (char **folder = folders + 1; *folder; folder++) {
        g_auto(Results) run = {0};
        if (!results_read(&run, *folder, NULL, error))
            return false;
        if (folder == folders + 1)
            print_heading("Baseline", folders[0], &baseline);
        print_heading("\nRun", *folder, &run);
        Outcome outcome = compare_runs(&baseline, &run, options->threshold / 100);
        worst = MAX(worst, outcome);
    }
    if (worst == OUTCOME_REGRESSION)
        return fail(error, CHECK_FAILED, "there is a regression of more than %g%%, or a count grew",
                    options->threshold);
    if (worst == OUTCOME_DIFFERENT)
        return fail(error, BAD_INPUT, "the runs differ in their modes, work or driver; see above");
    if (worst == OUTCOME_UNSURE)
        return fail(error, MACHINE_LIMIT, "there is too much noise to detect a slowdown of %g%%",
                    options->threshold);
    printf("\nNo regression beyond %g%%.\n", options->threshold);
    return true;
}
