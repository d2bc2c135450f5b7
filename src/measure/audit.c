#include "measure/audit.h"

#include "measure/likeness.h"
#include "measure/poses.h"

// `shared`, unless its frames would take longer than the modes that were asked for.
static const Mode *choose_reference(const Stage *stage, const Mode *const *modes) {
    enum { MOST_OBJECTS = 500000 };
    bool worth_it = stage_objects(stage) <= MOST_OBJECTS;
    for (const Mode *const *mode = modes; *mode; mode++)
        worth_it |= *mode == &mode_shared;
    const Mode *const candidates[] = {&mode_shared, &mode_merged, &mode_culled};
    for (size_t i = !worth_it; i < G_N_ELEMENTS(candidates); i++)
        if (renderer_fits(candidates[i], stage, NULL))
            return candidates[i];
    return NULL;
}

static bool photograph(const Audit *audit, Renderer *renderer, int view, Picture *picture,
                       GError **error) {
    renderer_draw(renderer, &audit->target, &audit->views[view]);
    return target_read(&audit->target, picture, error);
}

bool audit_begin(Audit *audit, const Stage *stage, const Mode *const *modes, const View *view,
                 GError **error) {
    int height = view->pixels_high, width = (int)roundf(view->aspect * (float)height);
    // In a picture of a few pixels, rounding cannot be told from a fault.
    enum { LEAST_WIDTH = 320, LEAST_HEIGHT = 180 };
    width = MAX(width, LEAST_WIDTH);
    height = MAX(height, LEAST_HEIGHT);
    *audit = (Audit){.mode = choose_reference(stage, modes), .empty = true};
    if (!audit->mode)
        return true;
    Pose poses[POSES_MAX];
    size_t count = poses_find(stage->world, (float)width / (float)height, poses);
    // Inside the ground modes need not agree, and straight down their edges lie on pixel centres.
    bool fair = view->in_open_air &&
                box_distance(world_box(stage->world), view->camera.eye) < WORLD_REACH &&
                !(stage->world->closed_below && view->camera.eye.y < 0);
    audit->views[0] =
        view_of(fair ? view->camera : poses[0].camera, stage->world, width, height, 0);
    audit->views[1] = view_of(poses[count - 1].camera, stage->world, width, height, 0);
    g_autoptr(Renderer) renderer = renderer_create(audit->mode, stage, error);
    bool ok = renderer && target_create(&audit->target, width, height, error);
    for (int i = 0; ok && i < AUDIT_VIEWS; i++) {
        ok = photograph(audit, renderer, i, &audit->references[i], error);
        audit->empty = ok && picture_is_empty(&audit->references[0]);
    }
    return ok;
}

void audit_clear(Audit *audit) {
    for (int i = 0; i < AUDIT_VIEWS; i++)
        picture_clear(&audit->references[i]);
    target_destroy(&audit->target);
}

bool audit_check(const Audit *audit, Renderer *renderer, char **wrong, GError **error) {
    // Where cells are smaller than pixels, rounding alone moves single pixels, but not their mean.
    static const double ROUNDING_ERROR = 0.75;
    *wrong = NULL;
    for (int i = 0; audit->mode && !*wrong && i < AUDIT_VIEWS; i++) {
        g_auto(Picture) picture = {0};
        if (!photograph(audit, renderer, i, &picture, error))
            return false;
        Likeness likeness = likeness_of(&audit->references[i], &picture, &audit->views[i]);
        if (likeness_passes(likeness))
            continue;
        Nearness nearness = nearness_of(&audit->references[i], &picture, &audit->views[i]);
        if (renderer->mode->approximate ? !nearness.passes
                                        : likeness.patch || nearness.error > ROUNDING_ERROR)
            *wrong = g_strdup_printf("its picture is not %s's (%.2f%% of pixels differ), so it is "
                                     "not ranked; see 'flyweight verify'",
                                     audit->mode->name, 100 * likeness.differing);
    }
    return true;
}
