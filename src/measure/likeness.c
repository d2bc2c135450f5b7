#include "measure/likeness.h"

#include "io/image.h"

#include <stdlib.h>

static bool colours_differ(Colour a, Colour b) {
    return MAX(abs(a.r - b.r), MAX(abs(a.g - b.g), abs(a.b - b.b))) > LIKENESS_LEVELS;
}

bool same_surface(const View *view, double ahead, double other_ahead) {
    // Well under a cell, plus the buffer's own rounding, which grows with the square of distance.
    static const double CELLS = 0.25, DEPTH_STEPS = 8.0 / (1 << 24);
    double rounding =
        view->camera.map_height > 0 ? view->far_plane : ahead * ahead / view->near_plane;
    return fabs(ahead - other_ahead) <= CELLS + DEPTH_STEPS * rounding;
}

typedef struct {
    const Picture *reference, *picture;
    const View *view;
} Pair;

static bool wrong_colour(const Pair *pair, size_t pixel) {
    return colours_differ(pair->reference->colours[pixel], pair->picture->colours[pixel]);
}

static bool wrong_depth(const Pair *pair, size_t pixel) {
    float wanted = pair->reference->depths[pixel], got = pair->picture->depths[pixel];
    return wanted != got && !same_surface(pair->view, view_depth_ahead(pair->view, wanted),
                                          view_depth_ahead(pair->view, got));
}

static bool is_hole(const Pair *pair, size_t pixel) {
    return pair->picture->depths[pixel] > pair->reference->depths[pixel] &&
           wrong_depth(pair, pixel);
}

// In the square of this side whose top left is at (x, y).
static int count_wrong(const Pair *pair, bool (*wrong)(const Pair *, size_t), int x, int y,
                       int side) {
    int count = 0;
    for (int row = MAX(y, 0); row < MIN(y + side, pair->picture->height); row++)
        for (int column = MAX(x, 0); column < MIN(x + side, pair->picture->width); column++)
            count += wrong(pair, (size_t)row * pair->picture->width + column);
    return count;
}

static bool starts_patch(const Pair *pair, int x, int y) {
    size_t pixel = (size_t)y * pair->picture->width + x;
    if (wrong_colour(pair, pixel) &&
        count_wrong(pair, wrong_colour, x, y, LIKENESS_PATCH) == LIKENESS_PATCH * LIKENESS_PATCH)
        return true;
    return wrong_depth(pair, pixel) && (count_wrong(pair, wrong_depth, x, y, 2) == 4 ||
                                        count_wrong(pair, is_hole, x, y, 2) >= 3 ||
                                        count_wrong(pair, is_hole, x - 1, y, 2) >= 3);
}

Likeness likeness_of(const Picture *reference, const Picture *picture, const View *view) {
    const Pair pair = {reference, picture, view};
    Likeness likeness = {0};
    size_t pixel = 0, differing = 0;
    for (int y = 0; y < reference->height; y++)
        for (int x = 0; x < reference->width; x++, pixel++) {
            differing += wrong_colour(&pair, pixel);
            if (!likeness.patch && starts_patch(&pair, x, y))
                likeness = (Likeness){.patch = true, .patch_x = x, .patch_y = y};
        }
    likeness.differing = (double)differing / (double)pixel;
    return likeness;
}

Nearness nearness_of(const Picture *reference, const Picture *picture, const View *view) {
    enum { BLOCK = 8 };
    const Pair pair = {reference, picture, view};
    Nearness nearness = {0};
    for (int top = 0; top < picture->height; top += BLOCK)
        for (int left = 0; left < picture->width; left += BLOCK) {
            int red = 0, green = 0, blue = 0;
            for (int y = top; y < MIN(top + BLOCK, picture->height); y++)
                for (int x = left; x < MIN(left + BLOCK, picture->width); x++) {
                    size_t pixel = (size_t)y * picture->width + x;
                    red += reference->colours[pixel].r - picture->colours[pixel].r;
                    green += reference->colours[pixel].g - picture->colours[pixel].g;
                    blue += reference->colours[pixel].b - picture->colours[pixel].b;
                    nearness.holes += is_hole(&pair, pixel);
                }
            nearness.error += (abs(red) + abs(green) + abs(blue)) / 3.0;
        }
    double pixels = (double)picture->width * picture->height;
    nearness.error /= pixels;
    nearness.passes = nearness.error <= NEARNESS_MOST_ERROR &&
                      (double)nearness.holes <= 2 + NEARNESS_MOST_HOLES * pixels;
    return nearness;
}

bool likeness_write_difference(const Picture *reference, const Picture *picture, const View *view,
                               const char *path, GError **error) {
    const Pair pair = {reference, picture, view};
    size_t count = (size_t)reference->width * reference->height;
    g_autofree Colour *pixels = g_try_new(Colour, count);
    if (!had_memory(pixels, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        uint8_t grey = reference->colours[i].g / 2;
        pixels[i] = wrong_colour(&pair, i) || wrong_depth(&pair, i)
                        ? (Colour){255, 0, 255, 255}
                        : (Colour){grey, grey, grey, 255};
    }
    return image_write_png(path, pixels, reference->width, reference->height, error);
}
