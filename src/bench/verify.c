#include "bench/verify.h"

#include "bench/image_difference.h"
#include "bench/ray_check.h"
#include "modes/modes.h"
#include "world/spin.h"

static const double SECONDS = 1.7; // every picture is of this moment

typedef struct {
    const VerifyPlan *plan;
    size_t count;
    NamedPose poses[POSES_MAX];
    Camera cameras[POSES_MAX];
    Picture references[POSES_MAX];
} Check;

G_GNUC_PRINTF(4, 5)
static void report(const Check *check, const char *name, const char *verdict, const char *format,
                   ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *detail = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(check->plan->report, "%-5s  %-9s  %-7s  %s\n",
            shading_names[check->plan->setup->settings.shading], name, verdict, detail);
    fflush(check->plan->report);
}

static bool photograph(const Check *check, Renderer *renderer, size_t pose, Picture *picture,
                       GError **error) {
    renderer_draw(renderer, check->plan->target, &check->cameras[pose]);
    return target_read(check->plan->target, picture, error);
}

static bool take_references(Check *check, GError **error) {
    g_autoptr(Renderer) renderer = renderer_create(&mode_shared, check->plan->setup, error);
    bool ok = renderer != NULL;
    for (size_t pose = 0; ok && pose < check->count; pose++)
        ok = photograph(check, renderer, pose, &check->references[pose], error);
    return ok;
}

static bool references_hold(const Check *check) {
    const RenderSetup *setup = check->plan->setup;
    RayCheck all = {0};
    for (size_t pose = 0; pose < check->count; pose++) {
        const char *name = check->poses[pose].name;
        if (picture_is_empty(&check->references[pose])) {
            report(check, "reference", "FAILED", "pose '%s': shared's picture is empty", name);
            return false;
        }
        RayCheck rays = ray_check(setup->world, &check->cameras[pose], &check->references[pose],
                                  setup->settings.shading);
        if (!ray_check_passes(rays)) {
            report(check, "reference", "FAILED",
                   "pose '%s': shared's picture disagrees with %zu of %zu rays cast on the CPU",
                   name, rays.wrong, rays.rays);
            return false;
        }
        all.rays += rays.rays;
        all.wrong += rays.wrong;
    }
    report(check, "reference", "ok", "shared agrees with %zu of %zu rays cast on the CPU",
           all.rays - all.wrong, all.rays);
    return true;
}

static void report_difference(const Check *check, const Mode *mode, size_t pose,
                              const Picture *picture, const char *what) {
    const VerifyPlan *plan = check->plan;
    g_autofree char *name =
        g_strdup_printf("verify-%s-%s-%s.png", mode->name,
                        shading_names[plan->setup->settings.shading], check->poses[pose].name);
    g_autofree char *path = g_build_filename(plan->folder, name, NULL);
    g_autoptr(GError) unwritten = NULL;
    g_mkdir_with_parents(plan->folder, 0777); // if this fails, so does the write
    image_write_difference(&check->references[pose], picture, &check->cameras[pose], path,
                           &unwritten);
    report(check, mode->name, "FAILED", "pose '%s': %s; %s %s", check->poses[pose].name, what,
           unwritten ? "no picture:" : "see", unwritten ? unwritten->message : path);
}

// The worst of a mode's poses.
typedef struct {
    double differing, error;
} Worst;

// What is wrong with a picture, which the caller frees, or NULL.
static char *judge(const Check *check, const Mode *mode, size_t pose, const Picture *picture,
                   Worst *worst) {
    ImageDifference difference =
        image_difference(&check->references[pose], picture, &check->cameras[pose]);
    worst->differing = fmax(worst->differing, difference.differing);
    if (mode->approximate) {
        LodError lod_error = lod_error_of(&check->references[pose], picture, &check->cameras[pose]);
        worst->error = fmax(worst->error, lod_error.error);
        return lod_error.passes ? NULL
                                : g_strdup_printf("the error is %.1f/255, and %zu pixels are holes",
                                                  lod_error.error, lod_error.holes);
    }
    if (difference.patch)
        return g_strdup_printf("there is a solid patch of wrong pixels at (%d, %d)",
                               difference.patch_x, difference.patch_y);
    return images_match(difference)
               ? NULL
               : g_strdup_printf("%.3f%% of pixels differ", 100 * difference.differing);
}

static bool check_mode(const Check *check, const Mode *mode, Verdicts *verdicts, GError **error) {
    g_autoptr(GError) reason = NULL;
    if (!renderer_fits(mode, check->plan->setup, &reason)) {
        report(check, mode->name, "skipped", "%s", reason->message);
        verdicts->skipped++;
        return true;
    }
    g_autoptr(Renderer) renderer = renderer_create(mode, check->plan->setup, error);
    if (!renderer)
        return false;
    Worst worst = {0};
    for (size_t pose = 0; pose < check->count; pose++) {
        g_auto(Picture) picture = {0};
        if (!photograph(check, renderer, pose, &picture, error))
            return false;
        g_autofree char *wrong = judge(check, mode, pose, &picture, &worst);
        if (wrong) {
            report_difference(check, mode, pose, &picture, wrong);
            verdicts->failed++;
            return true;
        }
    }
    g_autofree char *bound =
        g_strdup_printf("; the error is %.1f/255, of %.0f allowed", worst.error, LOD_MAX_ERROR);
    report(check, mode->name, "ok", "at most %.3f%% of pixels differ, over %zu pose%s%s",
           100 * worst.differing, check->count, check->count == 1 ? "" : "s",
           mode->approximate ? bound : "");
    verdicts->passed++;
    return true;
}

bool verify_run(const VerifyPlan *plan, Verdicts *verdicts, GError **error) {
    World *world = plan->setup->world;
    float aspect = target_aspect(plan->target);
    spin_props(world, SECONDS);
    Check check = {.plan = plan};
    check.count = plan->poses ? plan->pose_count : poses_find(world, aspect, check.poses);
    for (size_t pose = 0; pose < check.count; pose++) {
        if (plan->poses)
            check.poses[pose] = plan->poses[pose];
        check.cameras[pose] = camera_create(check.poses[pose].camera, world, plan->target->width,
                                            plan->target->height, SECONDS);
        vec3s eye = check.poses[pose].camera.eye;
        if (world_get(world, cell_holding(eye)) != TYPE_AIR || (world->closed_below && eye.y < 0))
            return fail(
                error, BAD_INPUT,
                "the eye at (%g, %g, %g) is in or under the ground, where modes need not agree",
                eye.x, eye.y, eye.z);
    }
    bool ok = take_references(&check, error);
    if (ok && !references_hold(&check))
        verdicts->failed++;
    else
        for (const Mode *const *mode = plan->modes; ok && *mode; mode++)
            ok = check_mode(&check, *mode, verdicts, error);
    for (size_t pose = 0; pose < check.count; pose++)
        picture_clear(&check.references[pose]);
    return ok;
}
