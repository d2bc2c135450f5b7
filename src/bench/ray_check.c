#include "bench/ray_check.h"

#include "base/hash.h"
#include "bench/image_difference.h"

// Each shading multiplies a colour by a factor in its range.
static const Range PLAIN_LIGHT = {0.45f, 1}, FULL_LIGHT = {0.2f, 1.25f}, NO_LIGHT = {1, 1};

typedef struct {
    bool known;
    vec4s darkest, lightest; // for each channel
} TexelRange;

static TexelRange texel_range(const Texture *texture) {
    TexelRange range = {true, glms_vec4_one(), glms_vec4_zero()};
    for (size_t y = 0; y < (size_t)texture->height; y++)
        for (int x = 0; x < texture->width; x++) {
            vec4s texel = colour_to_unit(texture->strip[y * texture_strip_width(texture) + x]);
            range.darkest = glms_vec4_minv(range.darkest, texel);
            range.lightest = glms_vec4_maxv(range.lightest, texel);
        }
    return range;
}

typedef struct {
    const Shot *shot;
    const Picture *picture;
    Box cell_box;
    TexelRange *texel_ranges; // one for each texture, filled in when it is first needed
} RayCaster;

static RayCaster ray_caster(const Shot *shot, const Picture *picture) {
    size_t textures = registry_count(&shot->world->flyweights.textures.registry);
    return (RayCaster){shot, picture, world_cell_box(shot->world), g_new0(TexelRange, textures)};
}

// Returns true if some texel of the surface can have this colour in some light. Plain light is the
// same in all three channels. Full light is coloured, and its fog mixes in the colour of the sky.
static bool shows_material(const RayCaster *caster, Hit hit, Colour pixel) {
    static const float ROUNDING = 3.0f / 255;
    const World *world = caster->shot->world;
    const Camera *camera = &caster->shot->camera;
    if (hit.may_have_holes || hit.tint.a < 255)
        return true; // the ray cannot tell the colour of such a surface
    Intrinsic intrinsic = flyweights_get(&world->flyweights, hit.type);
    TexelRange *texels = &caster->texel_ranges[hit.texture.index];
    if (!texels->known)
        *texels = texel_range(textures_get(&world->flyweights.textures, hit.texture));
    vec4s base =
        glms_vec4_mul(colour_to_unit(intrinsic.material->colour), colour_to_unit(hit.tint));
    vec4s low = glms_vec4_mul(base, texels->darkest), high = glms_vec4_mul(base, texels->lightest);
    vec4s seen = colour_to_unit(pixel), sky = colour_to_unit(world->sky);
    bool full = caster->shot->shading == SHADING_FULL && !world->flat;
    float fog = glm_clamp_zo((hit.distance - camera->fog_start) * camera->fog_density);
    float max_sky = !full ? 0 : intrinsic.type->liquid ? 1 : fog * fog;
    Range light = world->flat ? NO_LIGHT : PLAIN_LIGHT;
    for (int c = 0; c < 3; c++) {
        light = full ? FULL_LIGHT : light;
        float darkest = seen.raw[c] - max_sky * sky.raw[c] - ROUNDING;
        float lightest = (seen.raw[c] + ROUNDING) / (1 - max_sky + 1e-6f);
        light.min = fmaxf(light.min, darkest / (high.raw[c] + 1e-6f));
        light.max = fminf(light.max, lightest / (low.raw[c] + 1e-6f));
        if (light.min > light.max)
            return false;
    }
    return true;
}

// Two surfaces z-fight if the depth buffer cannot tell them apart, or if rounding their corners
// can change which surface is in front. That matters more when they slope away from the eye.
static double z_fighting_gap(const Shot *shot, double distance) {
    enum { STEEP_SLOPE = 8 };
    const Camera *camera = &shot->camera;
    double pixel_size = (camera->pose.ortho_height > 0 ? 1 : distance) / camera->pixels_per_cell;
    return depth_resolution(camera, distance) + STEEP_SLOPE * shot->rounding * pixel_size;
}

static int nearest_first(const void *a, const void *b) {
    float left = ((const Hit *)a)->distance, right = ((const Hit *)b)->distance;
    return (left > right) - (left < right);
}

// What the rays through one pixel have found so far.
typedef struct {
    double nearest, farthest; // the distances ahead of the eye of the surfaces that may be seen
    bool colour_matches, z_fighting;
} PixelRays;

static void add_ray(const RayCaster *caster, Ray ray, Colour colour, PixelRays *rays) {
    const Shot *shot = caster->shot;
    g_autoptr(GArray) hits = raycast_all(shot->world, caster->cell_box, ray);
    if (shot->world->flat && hits->len > 1)
        g_array_remove_range(hits, 0, hits->len - 1); // on a flat map the last tile lies on top
    g_array_sort(hits, nearest_first);
    double cosine = glms_vec3_dot(ray.direction, pose_axes(shot->camera.pose).forward);
    double previous = -INFINITY, opaque = INFINITY;
    for (guint i = 0; i < hits->len; i++) {
        Hit hit = g_array_index(hits, Hit, i);
        double distance = hit.distance * cosine, gap = z_fighting_gap(shot, distance);
        if (distance < shot->camera.near_plane || distance > opaque + gap)
            continue;
        rays->nearest = fmin(rays->nearest, distance);
        rays->colour_matches |= shows_material(caster, hit, colour);
        rays->z_fighting |= distance - previous <= gap;
        previous = distance;
        if (!hit.may_have_holes || shot->world->flat) // a flat map writes depth in its holes too
            opaque = fmin(opaque, distance);
    }
    rays->farthest = fmax(rays->farthest, opaque);
}

// Casts a ray through the centre of the pixel. If that ray disagrees with the picture, an edge may
// have been rounded across the centre, so four more rays try the points around the centre.
static bool pixel_agrees(const RayCaster *caster, int x, int y, bool needs_z_fighting) {
    static const float offsets[][2] = {{0, 0}, {-1, -1}, {1, 1}, {-1, 1}, {1, -1}};
    const Camera *camera = &caster->shot->camera;
    const Picture *picture = caster->picture;
    size_t pixel = (size_t)y * picture->width + x;
    double drawn = camera_depth_to_distance(camera, picture->depths[pixel]);
    PixelRays rays = {.nearest = INFINITY};
    for (size_t i = 0; i < G_N_ELEMENTS(offsets); i++) {
        float across = (float)x + 0.5f + offsets[i][0] * caster->shot->rounding;
        float down = (float)y + 0.5f + offsets[i][1] * caster->shot->rounding;
        vec2s point = {
            {2 * across / (float)picture->width - 1, 1 - 2 * down / (float)picture->height}};
        add_ray(caster, pose_ray(camera->pose, camera->aspect, point), picture->colours[pixel],
                &rays);
        double allowed = fmax(rays.nearest, fmin(drawn, rays.farthest));
        bool agrees = picture->depths[pixel] == 1
                          ? isinf(rays.farthest)
                          : rays.colour_matches && same_surface(camera, drawn, allowed);
        if (agrees && (rays.z_fighting || !needs_z_fighting))
            return true;
    }
    return false;
}

RayCheck ray_check(const Shot *shot, const Picture *picture) {
    enum { COLUMNS = 48, ROWS = 27 };
    RayCaster caster = ray_caster(shot, picture);
    RayCheck check = {.rays = (size_t)COLUMNS * ROWS};
    size_t covered = 0;
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        // Each square of a grid gives one pixel, which is chosen at random.
        int x = (i % COLUMNS * picture->width + (int)(hash_at(1, i, 0) % picture->width)) / COLUMNS;
        int y = (i / COLUMNS * picture->height + (int)(hash_at(1, i, 1) % picture->height)) / ROWS;
        covered += picture->depths[(size_t)y * picture->width + x] < 1;
        check.wrong += !pixel_agrees(&caster, x, y, false);
    }
    g_free(caster.texel_ranges);
    check.passes = check.wrong <= (covered >= 10) + covered / 100;
    return check;
}

void ray_accept_z_fighting(const Shot *shot, const Picture *picture, Picture *expected) {
    size_t count = (size_t)picture->width * picture->height, wrong = 0;
    RayCaster caster = ray_caster(shot, picture);
    // Rays are slow, so the search stops when too many pixels are known to be wrong.
    for (size_t i = 0; i < count && (double)wrong <= DIFFERENCE_MAX_DIFFERING * (double)count;
         i++) {
        if (!colours_differ(picture->colours[i], expected->colours[i]))
            continue;
        if (pixel_agrees(&caster, (int)(i % picture->width), (int)(i / picture->width), true))
            expected->colours[i] = picture->colours[i];
        else
            wrong++;
    }
    g_free(caster.texel_ranges);
}
