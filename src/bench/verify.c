#include "bench/verify.h"

#include "bench/image_difference.h"
#include "bench/reference.h"
#include "modes/modes.h"

G_GNUC_PRINTF(4, 5)
static void report(const VerifyPlan *plan, const char *name, const char *status, const char *format,
                   ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *detail = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(plan->report, "%-5s  %-9s  %-7s  %s\n", shading_names[plan->setup->settings.shading],
            name, status, detail);
    fflush(plan->report);
}

static bool draw_reference(const VerifyPlan *plan, Reference *reference, GError **error) {
    RenderSetup built_in = *plan->setup;
    built_in.settings.shader_folder = NULL;
    if (!reference_create(reference, &mode_shared, &built_in, plan->width, plan->height, error))
        return false;
    float aspect = target_aspect(&reference->target);
    NamedPose poses[POSES_MAX];
    size_t count = plan->path ? poses_on_path(plan->path, built_in.world, aspect, poses)
                              : poses_find(built_in.world, aspect, poses);
    for (size_t i = 0; i < count; i++) {
        vec3s eye = poses[i].pose.eye;
        if (pose_is_in_ground(built_in.world, poses[i].pose))
            return fail(error, BAD_INPUT,
                        "the camera at (%g, %g, %g) is in or under the ground, where the modes "
                        "are allowed to draw different pictures",
                        eye.x, eye.y, eye.z);
        if (!reference_add_pose(reference, poses[i], error))
            return false;
    }
    return true;
}

static bool reference_agrees_with_rays(const VerifyPlan *plan, const Reference *reference) {
    size_t rays = 0, wrong = 0;
    for (size_t pose = 0; pose < reference->count; pose++) {
        RayCheck check = ray_check(&reference->shots[pose], &reference->pictures[pose]);
        if (!check.passes) {
            report(plan, "reference", "FAILED",
                   "pose '%s': the picture from shared disagrees with %zu of %zu rays cast on the "
                   "CPU",
                   reference->pose_names[pose], check.wrong, check.rays);
            return false;
        }
        rays += check.rays;
        wrong += check.wrong;
    }
    report(plan, "reference", "ok", "shared agrees with %zu of %zu rays cast on the CPU, at %dx%d",
           rays - wrong, rays, reference->target.width, reference->target.height);
    return true;
}

static void report_fault(const VerifyPlan *plan, const Reference *reference, const Mode *mode,
                         const Comparison *comparison) {
    const char *pose = reference->pose_names[comparison->pose];
    g_autofree char *name = g_strdup_printf("verify-%s-%s-%s.png", mode->name,
                                            shading_names[plan->setup->settings.shading], pose);
    g_autofree char *path = g_build_filename(plan->folder, name, NULL);
    g_autoptr(GError) unwritten = NULL;
    g_mkdir_with_parents(plan->folder, 0777); // if this fails, the write reports the error
    image_write_difference(&comparison->expected, &comparison->drawn,
                           &reference->shots[comparison->pose].camera, path, &unwritten);
    report(plan, mode->name, "FAILED", "pose '%s': %s; %s %s", pose, comparison->fault,
           unwritten ? "no picture was saved:" : "see", unwritten ? unwritten->message : path);
}

static bool check_mode(const VerifyPlan *plan, const Reference *reference, const Mode *mode,
                       VerifyCounts *counts, GError **error) {
    g_autoptr(GError) reason = NULL;
    if (!renderer_fits(mode, plan->setup, &reason)) {
        report(plan, mode->name, "skipped", "%s", reason->message);
        return true;
    }
    g_autoptr(Renderer) renderer = renderer_create(mode, plan->setup, error);
    g_auto(Comparison) comparison = {0};
    if (!renderer || !reference_compare(reference, renderer, &comparison, error))
        return false;
    if (comparison.fault) {
        report_fault(plan, reference, mode, &comparison);
        counts->failed++;
        return true;
    }
    g_autofree char *lod_error = g_strdup_printf(
        "; the colour error is %.1f/255, and %.0f is allowed", comparison.lod_error, LOD_MAX_ERROR);
    report(plan, mode->name, "ok", "at most %.3f%% of the pixels differ in %zu pose%s%s",
           100 * comparison.differing, reference->count, reference->count == 1 ? "" : "s",
           mode->approximate ? lod_error : "");
    counts->passed++;
    return true;
}

bool verify_run(const VerifyPlan *plan, VerifyCounts *counts, GError **error) {
    g_auto(Reference) reference = {0};
    if (!draw_reference(plan, &reference, error))
        return false;
    if (!reference_agrees_with_rays(plan, &reference)) {
        counts->failed++;
        return true;
    }
    bool ok = false;
    for (size_t pose = 0; pose < reference.count; pose++)
        ok |= !picture_is_empty(&reference.pictures[pose]);
    if (!ok)
        return fail(error, BAD_INPUT, "the camera sees only sky, so there is nothing to check");
    for (const Mode *const *mode = plan->modes; ok && *mode; mode++)
        ok = check_mode(plan, &reference, *mode, counts, error);
    return ok;
}
