// What "the same picture" means, as a test on two pictures of one view.
#pragma once

#include "camera/camera.h"
#include "gfx/target.h"

enum {
    DIFFERENCE_LEVELS = 8, // of 255: a pixel differs if some channel is further off than this
    DIFFERENCE_PATCH = 3,  // a square of this side, all wrong, fails however large the picture
};

static const double DIFFERENCE_MAX_DIFFERING = 0.002; // of all pixels

typedef struct {
    double differing; // the share of pixels whose colour differs
    // Some square has the wrong colour throughout, or a 2x2 shows another surface throughout,
    // or three of its pixels are holes.
    // Depth counts because behind a missing cube of grass there is usually more grass.
    bool patch;
    int patch_x, patch_y; // the first such, from the top left
} ImageDifference;

ImageDifference image_difference(const Picture *reference, const Picture *picture,
                                 const Camera *camera);

static inline bool images_match(ImageDifference difference) {
    return difference.differing <= DIFFERENCE_MAX_DIFFERING && !difference.patch;
}

// What `lod` is held to. It may move colours by a few pixels, but not open holes.
static const double LOD_MAX_ERROR = 12;      // of 255
static const double LOD_MAX_HOLES = 0.00005; // of all pixels, and two more

typedef struct {
    double error; // between the mean colours of 8x8 blocks, averaged over the picture
    size_t holes; // pixels that see past the reference's surface
    bool passes;
} LodError;

LodError lod_error_of(const Picture *reference, const Picture *picture, const Camera *camera);

// Whether two distances ahead of the eye are the same surface, as far as a depth buffer can tell.
bool same_surface(const Camera *camera, double ahead, double other_ahead);

// Writes the reference, dimmed, with each wrong pixel in magenta.
bool image_write_difference(const Picture *reference, const Picture *picture, const Camera *camera,
                            const char *path, GError **error);
