#include "bench/ray_check.h"

#include "base/hash.h"
#include "bench/image_difference.h"

enum { COLUMNS = 48, ROWS = 27 };

// Each shading multiplies a colour by something in its range.
static const Range PLAIN_LIGHT = {0.45f, 1}, FULL_LIGHT = {0.2f, 1.25f}, NO_LIGHT = {1, 1};

typedef struct {
    bool known;
    Colour darkest, lightest; // of each channel
} TexelRange;

static TexelRange texel_range(const Texture *texture) {
    TexelRange range = {true, WHITE, {0}};
    for (size_t y = 0; y < (size_t)texture->height; y++)
        for (int x = 0; x < texture->width; x++) {
            Colour texel = texture->strip[y * texture_strip_width(texture) + x];
            Colour low = range.darkest, high = range.lightest;
            range.darkest =
                (Colour){MIN(low.r, texel.r), MIN(low.g, texel.g), MIN(low.b, texel.b), 0};
            range.lightest =
                (Colour){MAX(high.r, texel.r), MAX(high.g, texel.g), MAX(high.b, texel.b), 0};
        }
    return range;
}

typedef struct {
    const World *world;
    const Camera *camera;
    Shading shading;
    TexelRange *ranges; // by texture
} Witness;

// Whether some light turns some texel into this pixel. Plain light is the same in all three
// channels. Full light has a colour, and then fog mixes in the sky.
static bool shows_material(const Witness *witness, Hit hit, Colour pixel) {
    static const float ROUNDING = 3.0f / 255;
    const World *world = witness->world;
    Intrinsic intrinsic = flyweights_of(&world->flyweights, hit.type);
    TexelRange *texels = &witness->ranges[hit.texture.index];
    if (!texels->known)
        *texels = texel_range(textures_get(&world->flyweights.textures, hit.texture));
    vec4s base =
        glms_vec4_mul(colour_to_unit(intrinsic.material->colour), colour_to_unit(hit.tint));
    vec4s low = glms_vec4_mul(base, colour_to_unit(texels->darkest));
    vec4s high = glms_vec4_mul(base, colour_to_unit(texels->lightest));
    vec4s seen = colour_to_unit(pixel), sky = colour_to_unit(world->sky);
    bool full = witness->shading == SHADING_FULL && !world->flat;
    float fog =
        glm_clamp_zo((hit.distance - witness->camera->fog_start) * witness->camera->fog_density);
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

static bool agrees(const Witness *witness, Ray ray, Hit hit, Colour colour, float depth) {
    const Camera *camera = witness->camera;
    if (hit.type == TYPE_AIR)
        return depth == 1;
    double expected = hit.distance * glms_vec3_dot(ray.direction, pose_axes(camera->pose).forward);
    double drawn = depth < 1 ? camera_depth_to_distance(camera, depth) : INFINITY;
    if (hit.may_have_holes && !witness->world->flat) // a flat map writes depth through its holes
        return drawn > expected || same_surface(camera, expected, drawn);
    return same_surface(camera, expected, drawn) &&
           (hit.may_have_holes || hit.tint.a < 255 || shows_material(witness, hit, colour));
}

RayCheck ray_check(const World *world, const Camera *camera, const Picture *picture,
                   Shading shading) {
    g_autofree TexelRange *ranges =
        g_new0(TexelRange, registry_count(&world->flyweights.textures.registry));
    const Witness witness = {world, camera, shading, ranges};
    Box cell_box = world_cell_box(world);
    RayCheck rays = {0};
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        // One pixel at random from each square of a grid.
        int x = (i % COLUMNS * picture->width + (int)(hash_at(1, i, 0) % picture->width)) / COLUMNS;
        int y = (i / COLUMNS * picture->height + (int)(hash_at(1, i, 1) % picture->height)) / ROWS;
        vec2s point = {{(float)(2 * x + 1) / (float)picture->width - 1,
                        1 - (float)(2 * y + 1) / (float)picture->height}};
        Ray ray = pose_ray(camera->pose, camera->aspect, point);
        Hit hit = raycast(world, cell_box, ray);
        size_t pixel = (size_t)y * picture->width + x;
        rays.rays++;
        rays.hits += picture->depths[pixel] < 1 || hit.type != TYPE_AIR;
        rays.wrong += !agrees(&witness, ray, hit, picture->colours[pixel], picture->depths[pixel]);
    }
    return rays;
}
