#include "bench/image_difference.h"

#include "io/image.h"

#include <stdlib.h>

bool colours_differ(Colour a, Colour b) {
    return MAX(abs(a.r - b.r), MAX(abs(a.g - b.g), abs(a.b - b.b))) > 8;
}

// In perspective, the steps of the 24-bit depth buffer grow with the square of the distance.
double depth_resolution(const Camera *camera, double distance) {
    static const double DEPTH_STEPS = 8.0 / (1 << 24);
    return DEPTH_STEPS * (camera->pose.ortho_height > 0 ? camera->far_plane
                                                        : distance * distance / camera->near_plane);
}

bool same_surface(const Camera *camera, double distance, double other_distance) {
    static const double QUARTER_OF_A_CELL = 0.25;
    return fabs(distance - other_distance) <=
           QUARTER_OF_A_CELL + depth_resolution(camera, distance);
}

typedef struct {
    const Picture *reference, *picture;
    const Camera *camera;
} Pair;

static bool wrong_colour(const Pair *pair, size_t pixel) {
    return colours_differ(pair->reference->colours[pixel], pair->picture->colours[pixel]);
}

static bool wrong_depth(const Pair *pair, size_t pixel) {
    float wanted = pair->reference->depths[pixel], got = pair->picture->depths[pixel];
    return wanted != got &&
           !same_surface(pair->camera, camera_depth_to_distance(pair->camera, wanted),
                         camera_depth_to_distance(pair->camera, got));
}

static bool is_hole(const Pair *pair, size_t pixel) {
    return pair->picture->depths[pixel] > pair->reference->depths[pixel] &&
           wrong_depth(pair, pixel);
}

// Counts the wrong pixels in a square whose top left corner is at (x, y).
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
    if (wrong_colour(pair, pixel) && count_wrong(pair, wrong_colour, x, y, 3) == 9)
        return true;
    return wrong_depth(pair, pixel) && (count_wrong(pair, wrong_depth, x, y, 2) == 4 ||
                                        count_wrong(pair, is_hole, x, y, 2) >= 3 ||
                                        count_wrong(pair, is_hole, x - 1, y, 2) >= 3);
}

ImageDifference image_difference(const Picture *reference, const Picture *picture,
                                 const Camera *camera) {
    const Pair pair = {reference, picture, camera};
    ImageDifference difference = {0};
    size_t pixel = 0, differing = 0, covered = 0;
    for (int y = 0; y < reference->height; y++)
        for (int x = 0; x < reference->width; x++, pixel++) {
            differing += wrong_colour(&pair, pixel);
            covered += reference->depths[pixel] < 1;
            if (!difference.patch && starts_patch(&pair, x, y))
                difference = (ImageDifference){.patch = true, .patch_x = x, .patch_y = y};
        }
    difference.differing = (double)differing / (double)pixel;
    // Up to eight wrong pixels are always allowed, even if the world covers very few pixels.
    difference.too_many = (double)differing > fmax(8, DIFFERENCE_MAX_DIFFERING * (double)covered);
    return difference;
}

LodError lod_error_of(const Picture *reference, const Picture *picture, const Camera *camera) {
    enum { BLOCK = 8 };
    const Pair pair = {reference, picture, camera};
    LodError lod_error = {0};
    for (int top = 0; top < picture->height; top += BLOCK)
        for (int left = 0; left < picture->width; left += BLOCK) {
            int red = 0, green = 0, blue = 0;
            for (int y = top; y < MIN(top + BLOCK, picture->height); y++)
                for (int x = left; x < MIN(left + BLOCK, picture->width); x++) {
                    size_t pixel = (size_t)y * picture->width + x;
                    red += reference->colours[pixel].r - picture->colours[pixel].r;
                    green += reference->colours[pixel].g - picture->colours[pixel].g;
                    blue += reference->colours[pixel].b - picture->colours[pixel].b;
                    lod_error.holes += is_hole(&pair, pixel);
                }
            lod_error.error += (abs(red) + abs(green) + abs(blue)) / 3.0;
        }
    double pixels = (double)picture->width * picture->height;
    lod_error.error /= pixels;
    lod_error.passes =
        lod_error.error <= LOD_MAX_ERROR && (double)lod_error.holes <= 2 + LOD_MAX_HOLES * pixels;
    return lod_error;
}

bool image_write_difference(const Picture *reference, const Picture *picture, const Camera *camera,
                            const char *path, GError **error) {
    const Pair pair = {reference, picture, camera};
    size_t count = (size_t)reference->width * reference->height;
    g_autofree Colour *pixels = g_try_new(Colour, count);
    if (!check_memory(pixels, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        uint8_t grey = reference->colours[i].g / 2;
        pixels[i] = wrong_colour(&pair, i) || wrong_depth(&pair, i)
                        ? (Colour){255, 0, 255, 255}
                        : (Colour){grey, grey, grey, 255};
    }
    return image_write_png(path, pixels, reference->width, reference->height, error);
}
