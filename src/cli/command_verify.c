#include "cli/cli.h"

#include "bench/shader_use.h"
#include "bench/verify.h"

bool command_verify(const Options *options, GError **error) {
    g_auto(Session) session = {0};
    if (!session_open(&session, options, false, error))
        return false;
    g_autoptr(GPtrArray) shader_use = g_ptr_array_new_with_free_func(g_free);
    if (!shader_use_describe(session.setup, options->modes, !options->shading_given, shader_use,
                             error))
        return false;
    printf("%s, on %s\n", options->source.name, session.driver.renderer);
    for (guint i = 0; i < shader_use->len; i++)
        puts(shader_use->pdata[i]);
    VerifyPlan plan = {.setup = &session.setup,
                       .modes = options->modes,
                       .width = options->width,
                       .height = options->height,
                       .path = options->camera ? &options->path : NULL,
                       .folder = options->out ? options->out : ".",
                       .report = stdout};
    VerifyCounts counts = {0};
    for (Shading shading = 0; shading < SHADINGS; shading++) {
        session.setup.settings.shading = shading;
        if ((!options->shading_given || shading == options->render.shading) &&
            !verify_run(&plan, &counts, error))
            return false;
    }
    if (counts.failed > 0)
        return fail(error, CHECK_FAILED, "the pictures are not right: %d check%s failed",
                    counts.failed, counts.failed == 1 ? "" : "s");
    return counts.passed > 0 ||
           fail(error, MACHINE_LIMIT, "every mode was skipped; --budget raises the limit");
}
