#include "cli/cli.h"

#include "bench/verify.h"
#include "session/session.h"

bool command_verify(const Options *options, GError **error) {
    g_auto(Session) session = {0};
    if (!session_open(&session, options, false, error))
        return false;
    NamedPose given[] = {{.name = "start"}, {.name = "middle"}, {.name = "end"}};
    for (int i = 0; i < 3; i++)
        given[i].camera = path_pose(&options->path, session.setup.world,
                                    target_aspect(&session.target), (float)i / 2);
    bool moves = !glms_vec3_eqv(given[0].camera.eye, given[1].camera.eye);
    VerifyPlan plan = {.setup = &session.setup,
                       .modes = options->modes,
                       .target = &session.target,
                       .poses = options->camera ? given : NULL,
                       .pose_count = moves ? 3 : 1,
                       .folder = options->out ? options->out : ".",
                       .report = stdout};
    printf("%s, %dx%d, on %s\n", options->source.name, options->width, options->height,
           session.driver.renderer);
    Verdicts verdicts = {0};
    for (Shading shading = 0; shading < SHADINGS; shading++) {
        session.setup.settings.shading = shading;
        if ((!options->shading_given || shading == options->render.shading) &&
            !verify_run(&plan, &verdicts, error))
            return false;
    }
    if (verdicts.failed > 0)
        return fail(error, CHECK_FAILED, "the pictures are not right: %d check%s failed",
                    verdicts.failed, verdicts.failed == 1 ? "" : "s");
    return verdicts.passed > 0 ||
           fail(error, MACHINE_LIMIT, "every mode was skipped; --budget raises the limit");
}
