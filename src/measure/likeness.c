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

// Depth counts too, because behind a missing cube of grass there is usually more grass.
static bool is_wrong(const Picture *reference, const Picture *picture, const View *view,
                     size_t pixel) {
    return colours_differ(reference->colours[pixel], picture->colours[pixel]) ||
           !same_surface(view, view_depth_ahead(view, reference->depths[pixel]),
                         view_depth_ahead(view, picture->depths[pixel]));
}

Likeness likeness_of(const Picture *reference, const Picture *picture, const View *view) {
    Likeness likeness = {0};
    size_t pixel = 0, differing = 0;
    // For each column, how many rows running have ended a long enough stretch of wrong pixels
    // there.
    g_autofree int *rows = g_new0(int, reference->width);
    for (int y = 0; y < reference->height; y++)
        for (int x = 0, stretch = 0; x < reference->width; x++, pixel++) {
            differing += colours_differ(reference->colours[pixel], picture->colours[pixel]);
            stretch = is_wrong(reference, picture, view, pixel) ? stretch + 1 : 0;
            rows[x] = stretch >= LIKENESS_PATCH ? rows[x] + 1 : 0;
            if (rows[x] >= LIKENESS_PATCH && !likeness.patch)
                likeness = (Likeness){.patch = true,
                                      .patch_x = x + 1 - LIKENESS_PATCH,
                                      .patch_y = y + 1 - LIKENESS_PATCH};
        }
    likeness.differing = (double)differing / (double)pixel;
    return likeness;
}

bool likeness_write_difference(const Picture *reference, const Picture *picture, const View *view,
                               const char *path, GError **error) {
    size_t count = (size_t)reference->width * reference->height;
    g_autofree Colour *pixels = g_try_new(Colour, count);
    if (!had_memory(pixels, error))
        return false;
    for (size_t i = 0; i < count; i++) {
        uint8_t grey = reference->colours[i].g / 2;
        pixels[i] = is_wrong(reference, picture, view, i) ? (Colour){255, 0, 255, 255}
                                                          : (Colour){grey, grey, grey, 255};
    }
    return image_write_png(path, pixels, reference->width, reference->height, error);
}
