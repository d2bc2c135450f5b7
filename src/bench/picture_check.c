#include "bench/picture_check.h"

#include "modes/modes.h"

// `shared` is the simplest choice, but in a large world it is far slower than the modes under test.
static const Mode *choose_reference(const RenderSetup *setup, const Mode *const *modes) {
    enum { MAX_OBJECTS = 500000 };
    bool use_shared = setup_object_count(setup) <= MAX_OBJECTS;
    for (const Mode *const *mode = modes; *mode; mode++)
        use_shared |= *mode == &mode_shared;
    const Mode *const candidates[] = {&mode_shared, &mode_merged, &mode_culled};
    for (size_t i = use_shared ? 0 : 1; i < G_N_ELEMENTS(candidates); i++)
        if (renderer_fits(candidates[i], setup, NULL))
            return candidates[i];
    return NULL;
}

bool picture_check_begin(Reference *reference, const RenderSetup *setup, const Mode *const *modes,
                         const Camera *camera, GError **error) {
    // The user's shading files apply to the reference too, so a new look can be timed.
    RenderSetup trusted = *setup;
    trusted.settings.built_in_technique = true;
    const Mode *mode = choose_reference(setup, modes);
    if (!mode)
        return true;
    int height = camera->pixels_high, width = (int)roundf(camera->aspect * (float)height);
    if (!reference_create(reference, mode, &trusted, width, height, error))
        return false;
    NamedPose poses[POSES_MAX];
    size_t count = poses_find(setup->world, target_aspect(&reference->target), poses);
    // The first of those poses shows the whole world, and the last is the nearest.
    NamedPose timed = {"timed", camera->pose};
    bool adds_a_view =
        !poses_equal(timed.pose, poses[0].pose) && !pose_is_in_ground(setup->world, timed.pose);
    return (!adds_a_view || reference_add_pose(reference, timed, error)) &&
           reference_add_pose(reference, poses[0], error) &&
           reference_add_pose(reference, poses[count - 1], error);
}

bool picture_check_mode(const Reference *reference, Renderer *renderer, char **fault,
                        GError **error) {
    g_auto(Comparison) comparison = {0};
    bool ok = reference_compare(reference, renderer, &comparison, error);
    *fault = NULL;
    if (comparison.fault)
        *fault = g_strdup_printf(
            "its picture differs from that of %s (%s), so it is not ranked; see 'flyweight verify'",
            reference->renderer->mode->name, comparison.fault);
    return ok;
}
