#include "measure/witness.h"

#include "base/hash.h"
#include "measure/likeness.h"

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
    const View *view;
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
        glm_clamp_zo((hit.distance - witness->view->fog_start) * witness->view->fog_density);
    float most_sky = !full ? 0 : intrinsic.type->liquid ? 1 : fog * fog;
    Range light = world->flat ? NO_LIGHT : PLAIN_LIGHT;
    for (int c = 0; c < 3; c++) {
        light = full ? FULL_LIGHT : light;
        float darkest = seen.raw[c] - most_sky * sky.raw[c] - ROUNDING;
        float lightest = (seen.raw[c] + ROUNDING) / (1 - most_sky + 1e-6f);
        light.least = fmaxf(light.least, darkest / (high.raw[c] + 1e-6f));
        light.most = fminf(light.most, lightest / (low.raw[c] + 1e-6f));
        if (light.least > light.most)
            return false;
    }
    return true;
}

static bool agrees(const Witness *witness, Ray ray, Hit hit, Colour colour, float depth) {
    const View *view = witness->view;
    if (hit.type == TYPE_AIR)
        return depth == 1;
    double expected =
        hit.distance * glms_vec3_dot(ray.direction, camera_axes(view->camera).forward);
    double drawn = depth < 1 ? view_depth_ahead(view, depth) : INFINITY;
    if (hit.may_have_holes && !witness->world->flat) // a flat map writes depth through its holes
        return drawn > expected || same_surface(view, expected, drawn);
    return same_surface(view, expected, drawn) &&
           (hit.may_have_holes || hit.tint.a < 255 || shows_material(witness, hit, colour));
}

Testimony witness_check(const World *world, const View *view, const Picture *picture,
                        Shading shading) {
    g_autofree TexelRange *ranges =
        g_new0(TexelRange, registry_count(&world->flyweights.textures.registry));
    const Witness witness = {world, view, shading, ranges};
    Box cell_box = world_cell_box(world);
    Testimony testimony = {0};
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        // One pixel at random from each square of a grid.
        int x = (i % COLUMNS * picture->width + (int)(hash_at(1, i, 0) % picture->width)) / COLUMNS;
        int y = (i / COLUMNS * picture->height + (int)(hash_at(1, i, 1) % picture->height)) / ROWS;
        vec2s point = {{(float)(2 * x + 1) / (float)picture->width - 1,
                        1 - (float)(2 * y + 1) / (float)picture->height}};
        Ray ray = camera_ray(view->camera, view->aspect, point);
        Hit hit = probe_ray(world, cell_box, ray);
        size_t pixel = (size_t)y * picture->width + x;
        testimony.rays++;
        testimony.hits += picture->depths[pixel] < 1 || hit.type != TYPE_AIR;
        testimony.wrong +=
            !agrees(&witness, ray, hit, picture->colours[pixel], picture->depths[pixel]);
    }
    return testimony;
}
