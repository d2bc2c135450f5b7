#include "bench/picture_check.h"

#include "bench/image_difference.h"
#include "bench/poses.h"
#include "modes/modes.h"
#include "world/spin.h"

// `shared`, unless its frames would take longer than the modes that were asked for.
static const Mode *choose_reference(const RenderSetup *setup, const Mode *const *modes) {
    enum { MAX_OBJECTS = 500000 };
    bool worth_it = setup_object_count(setup) <= MAX_OBJECTS;
    for (const Mode *const *mode = modes; *mode; mode++)
        worth_it |= *mode == &mode_shared;
    const Mode *const candidates[] = {&mode_shared, &mode_merged, &mode_culled};
    for (size_t i = !worth_it; i < G_N_ELEMENTS(candidates); i++)
        if (renderer_fits(candidates[i], setup, NULL))
            return candidates[i];
    return NULL;
}

static bool photograph(const PictureCheck *picture_check, Renderer *renderer, int camera,
                       Picture *picture, GError **error) {
    spin_props(picture_check->world, 0);
    renderer_draw(renderer, &picture_check->target, &picture_check->cameras[camera]);
    return target_read(&picture_check->target, picture, error);
}

bool picture_check_begin(PictureCheck *picture_check, const RenderSetup *setup,
                         const Mode *const *modes, const Camera *camera, GError **error) {
    int height = camera->pixels_high, width = (int)roundf(camera->aspect * (float)height);
    // In a picture of a few pixels, rounding cannot be told from a fault.
    enum { MIN_WIDTH = 320, MIN_HEIGHT = 180 };
    width = MAX(width, MIN_WIDTH);
    height = MAX(height, MIN_HEIGHT);
    *picture_check = (PictureCheck){
        .world = setup->world, .mode = choose_reference(setup, modes), .empty = true};
    if (!picture_check->mode)
        return true;
    NamedPose poses[POSES_MAX];
    size_t count = poses_find(setup->world, (float)width / (float)height, poses);
    // Inside the ground modes need not agree, and straight down their edges lie on pixel centres.
    bool fair = camera->in_open_air &&
                box_distance(world_box(setup->world), camera->pose.eye) < WORLD_REACH &&
                !(setup->world->closed_below && camera->pose.eye.y < 0);
    picture_check->cameras[0] =
        camera_create(fair ? camera->pose : poses[0].camera, setup->world, width, height, 0);
    picture_check->cameras[1] =
        camera_create(poses[count - 1].camera, setup->world, width, height, 0);
    g_autoptr(Renderer) renderer = renderer_create(picture_check->mode, setup, error);
    bool ok = renderer && target_create(&picture_check->target, width, height, error);
    for (int i = 0; ok && i < PICTURE_CHECK_CAMERAS; i++) {
        ok = photograph(picture_check, renderer, i, &picture_check->references[i], error);
        picture_check->empty = ok && picture_is_empty(&picture_check->references[0]);
    }
    return ok;
}

void picture_check_clear(PictureCheck *picture_check) {
    for (int i = 0; i < PICTURE_CHECK_CAMERAS; i++)
        picture_clear(&picture_check->references[i]);
    target_destroy(&picture_check->target);
}

bool picture_check_mode(const PictureCheck *picture_check, Renderer *renderer, char **wrong,
                        GError **error) {
    // Where cells are smaller than pixels, rounding alone moves single pixels, but not their mean.
    static const double ROUNDING_ERROR = 0.75;
    *wrong = NULL;
    for (int i = 0; picture_check->mode && !*wrong && i < PICTURE_CHECK_CAMERAS; i++) {
        g_auto(Picture) picture = {0};
        if (!photograph(picture_check, renderer, i, &picture, error))
            return false;
        ImageDifference difference =
            image_difference(&picture_check->references[i], &picture, &picture_check->cameras[i]);
        if (images_match(difference))
            continue;
        LodError lod_error =
            lod_error_of(&picture_check->references[i], &picture, &picture_check->cameras[i]);
        if (renderer->mode->approximate ? !lod_error.passes
                                        : difference.patch || lod_error.error > ROUNDING_ERROR)
            *wrong = g_strdup_printf("its picture is not %s's (%.2f%% of pixels differ), so it is "
                                     "not ranked; see 'flyweight verify'",
                                     picture_check->mode->name, 100 * difference.differing);
    }
    return true;
}
