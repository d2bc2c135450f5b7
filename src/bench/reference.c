#include "bench/reference.h"

#include "bench/image_difference.h"
#include "world/spin.h"

#include <float.h>

bool reference_create(Reference *reference, const Mode *mode, const RenderSetup *setup, int width,
                      int height, GError **error) {
    spin_props(setup->world, REFERENCE_SECONDS);
    reference->world = setup->world;
    reference->renderer = renderer_create(mode, setup, error);
    return reference->renderer &&
           target_create(&reference->target, MAX(width, 320), MAX(height, 180), error);
}

void reference_clear(Reference *reference) {
    for (size_t pose = 0; pose < reference->count; pose++)
        picture_clear(&reference->pictures[pose]);
    renderer_destroy(reference->renderer);
    target_destroy(&reference->target);
    *reference = (Reference){0};
}

static bool draw(const Reference *reference, Renderer *renderer, const Camera *camera,
                 Picture *picture, GError **error) {
    picture_clear(picture);
    spin_props(reference->world, REFERENCE_SECONDS);
    renderer_draw(renderer, &reference->target, camera);
    return target_read(&reference->target, picture, error);
}

// How far apart two correct modes may draw the same edge, in pixels. The driver moves every corner
// of a triangle onto a grid of sub-pixels, and each mode may be off by one step of that grid. Far
// from the origin, the rounding of floats adds to this.
static float edge_rounding(const Camera *camera) {
    GLint bits = 0;
    glGetIntegerv(GL_SUBPIXEL_BITS, &bits);
    float cells = 2 * FLT_EPSILON * glms_vec3_norm(camera->pose.eye);
    float pixels = cells * camera->pixels_per_cell / fmaxf(camera->near_plane, 1);
    return fminf(ldexpf(2, -bits) + pixels, 0.25f);
}

bool reference_add_pose(Reference *reference, NamedPose pose, GError **error) {
    size_t index = reference->count++;
    Camera camera = camera_create(pose.pose, reference->world, reference->target.width,
                                  reference->target.height, REFERENCE_SECONDS);
    reference->pose_names[index] = pose.name;
    reference->shots[index] = (Shot){reference->world, reference->renderer->setup.settings.shading,
                                     camera, edge_rounding(&camera)};
    return draw(reference, reference->renderer, &camera, &reference->pictures[index], error);
}

// Moves each pixel of `expected` towards `drawn`, but only within the range from itself to `other`.
static void move_towards(Picture *expected, const Picture *other, const Picture *drawn) {
#define NEAREST(part)                                                                              \
    CLAMP(drawn->part, MIN(expected->part, other->part), MAX(expected->part, other->part))
    for (size_t i = 0; i < (size_t)drawn->width * drawn->height; i++) {
        expected->colours[i] =
            (Colour){NEAREST(colours[i].r), NEAREST(colours[i].g), NEAREST(colours[i].b), 255};
        expected->depths[i] = NEAREST(depths[i]);
    }
#undef NEAREST
}

// Makes the correct picture that is most like the drawn picture. An edge that passes very near the
// centre of a pixel may fall on either side of it. So the reference is drawn again, moved by the
// rounding in four directions, and a pixel may have any value between those of the five pictures.
static bool make_expected(const Reference *reference, Comparison *comparison, GError **error) {
    const Shot *shot = &reference->shots[comparison->pose];
    Picture *expected = &comparison->expected;
    g_auto(Picture) moved = {0};
    for (int corner = 0; corner < 4; corner++) {
        vec3s step = {{(corner & 1 ? 2 : -2) * shot->rounding / (float)reference->target.width,
                       (corner & 2 ? 2 : -2) * shot->rounding / (float)reference->target.height}};
        Camera camera = shot->camera;
        camera.clip_from_world = glms_mat4_mul(glms_translate_make(step), camera.clip_from_world);
        if (!draw(reference, reference->renderer, &camera, corner ? &moved : expected, error))
            return false;
        move_towards(expected, corner ? &moved : &reference->pictures[comparison->pose],
                     &comparison->drawn);
    }
    if (shot->world->props.count > 0 && !shot->world->flat) // cells and tiles never z-fight
        ray_accept_z_fighting(shot, &comparison->drawn, expected);
    return true;
}

// Returns a description of the fault, which the caller frees, or NULL if there is no fault.
static char *find_fault(const Picture *expected, const Camera *camera, bool approximate,
                        Comparison *comparison) {
    ImageDifference difference = image_difference(expected, &comparison->drawn, camera);
    LodError lod = approximate ? lod_error_of(expected, &comparison->drawn, camera) : (LodError){0};
    if (approximate ? lod.passes : images_match(difference)) {
        comparison->differing = fmax(comparison->differing, difference.differing);
        comparison->lod_error = fmax(comparison->lod_error, lod.error);
        return NULL;
    }
    if (approximate)
        return g_strdup_printf("the colour error is %.1f/255, and %zu pixels are holes", lod.error,
                               lod.holes);
    if (difference.patch)
        return g_strdup_printf("there is a solid patch of wrong pixels at (%d, %d)",
                               difference.patch_x, difference.patch_y);
    return g_strdup_printf("%.3f%% of the pixels have the wrong colour",
                           100 * difference.differing);
}

bool reference_compare(const Reference *reference, Renderer *renderer, Comparison *comparison,
                       GError **error) {
    bool approximate = renderer->mode->approximate;
    for (size_t pose = 0; pose < reference->count && !comparison->fault; pose++) {
        const Camera *camera = &reference->shots[pose].camera;
        comparison->pose = pose;
        if (!draw(reference, renderer, camera, &comparison->drawn, error))
            return false;
        // Most pictures already match the reference, and then need no extra frames.
        g_autofree char *suspected =
            find_fault(&reference->pictures[pose], camera, approximate, comparison);
        if (!suspected)
            continue;
        if (!make_expected(reference, comparison, error))
            return false;
        comparison->fault = find_fault(&comparison->expected, camera, approximate, comparison);
    }
    return true;
}

void comparison_clear(Comparison *comparison) {
    g_free(comparison->fault);
    picture_clear(&comparison->drawn);
    picture_clear(&comparison->expected);
}
