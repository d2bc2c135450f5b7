#include "measure/witness.h"

#include "base/hash.h"
#include "measure/likeness.h"

enum { COLUMNS = 48, ROWS = 27 };

// Plain shading multiplies a colour by no less than this, and no more than 1.
static const float DARKEST_SHADE = 0.45f;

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

static vec3s unit_colour(Colour colour) {
    return glms_vec3_divs((vec3s){{colour.r, colour.g, colour.b}}, 255);
}

// Whether one shade, the same for all three channels, turns some texel into this pixel.
static bool could_be(Colour pixel, Colour material, Colour tint, TexelRange texels) {
    static const float ROUNDING = 2.0f / 255;
    vec3s base = glms_vec3_mul(unit_colour(material), unit_colour(tint));
    vec3s low = glms_vec3_mul(base, unit_colour(texels.darkest));
    vec3s high = glms_vec3_mul(base, unit_colour(texels.lightest)), seen = unit_colour(pixel);
    float least = DARKEST_SHADE, most = 1;
    for (int channel = 0; channel < 3; channel++) {
        least = fmaxf(least, (seen.raw[channel] - ROUNDING) / (high.raw[channel] + 1e-6f));
        most = fminf(most, (seen.raw[channel] + ROUNDING) / (low.raw[channel] + 1e-6f));
    }
    return least <= most;
}

static bool shows_material(const World *world, Hit hit, Colour pixel, TexelRange *ranges) {
    Intrinsic intrinsic = flyweights_of(&world->flyweights, hit.type);
    TexelRange *range = &ranges[intrinsic.material->texture.index];
    if (!range->known)
        *range = texel_range(intrinsic.texture);
    return could_be(pixel, intrinsic.material->colour, hit.tint, *range);
}

Testimony witness_check(const World *world, const View *view, const Picture *picture,
                        bool plain_colours) {
    g_autofree TexelRange *ranges =
        g_new0(TexelRange, registry_count(&world->flyweights.textures.registry));
    Box cell_box = world_cell_box(world);
    vec3s forward = camera_axes(view->camera).forward;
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
        bool drawn = picture->depths[pixel] < 1, met = hit.type != TYPE_AIR;
        bool right = drawn == met;
        if (drawn && met)
            right = same_surface(view, hit.distance * glms_vec3_dot(ray.direction, forward),
                                 view_depth_ahead(view, picture->depths[pixel])) &&
                    (!plain_colours || shows_material(world, hit, picture->colours[pixel], ranges));
        testimony.rays++;
        testimony.hits += drawn || met;
        testimony.wrong += !right;
    }
    return testimony;
}
