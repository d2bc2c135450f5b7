#include "app/cli.h"

#include "app/session.h"
#include "measure/verify.h"

bool command_verify(const Options *options, GError **error) {
    g_auto(Session) session = {0};
    if (!session_open(&session, options, false, error))
        return false;
    Pose given[] = {{.name = "start"}, {.name = "middle"}, {.name = "end"}};
    for (int i = 0; i < 3; i++)
        given[i].camera = path_camera(&options->path, session.stage.world,
                                      target_aspect(&session.target), (float)i / 2);
    bool moves = !glms_vec3_eqv(given[0].camera.eye, given[1].camera.eye);
    VerifyPlan plan = {.stage = &session.stage,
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
        session.stage.shading = shading;
        if ((!options->shading_given || shading == options->shading) &&
            !verify_run(&plan, &verdicts, error))
            return false;
    }
    if (verdicts.failed > 0)
        return fail(error, CHECK_FAILED, "the pictures are not right: %d check%s failed",
                    verdicts.failed, verdicts.failed == 1 ? "" : "s");
    return verdicts.passed > 0 ||
           fail(error, MACHINE_CANNOT, "every mode was skipped; --budget raises the limit");
}
