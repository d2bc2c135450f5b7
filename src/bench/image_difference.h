// Defines when two pictures from the same camera count as the same picture.
#pragma once

#include "camera/camera.h"
#include "gfx/target.h"

// Colours differ if they are more than 8/255 apart in some channel.
bool colours_differ(Colour a, Colour b);

// Returns the smallest change of distance that the depth buffer shows at this distance.
double depth_resolution(const Camera *camera, double distance);

// Returns true if two distances from the eye are close enough to be the same surface.
bool same_surface(const Camera *camera, double distance, double other_distance);

// The share of the covered pixels that may differ. A covered pixel shows a surface, not the sky.
static const double DIFFERENCE_MAX_DIFFERING = 0.002;

typedef struct {
    double differing; // the share of all the pixels that have the wrong colour
    bool too_many;    // more pixels have the wrong colour than is allowed
    // A patch is a 3x3 square of the wrong colour, or a 2x2 square that has the wrong depth or
    // three holes. Depth matters because a missing cube of grass usually uncovers more grass.
    bool patch;
    int patch_x, patch_y; // the top left corner of the first patch
} ImageDifference;

ImageDifference image_difference(const Picture *reference, const Picture *picture,
                                 const Camera *camera);

static inline bool images_match(ImageDifference difference) {
    return !difference.too_many && !difference.patch;
}

// The limits for `lod`, which may move colours by a few pixels but must not open holes.
static const double LOD_MAX_ERROR = 12;      // out of 255
static const double LOD_MAX_HOLES = 0.00005; // a share of all the pixels, plus two pixels

typedef struct {
    double error; // the average difference between the mean colours of 8x8 blocks
    size_t holes; // a hole is a pixel that shows something behind the reference's surface
    bool passes;
} LodError;

LodError lod_error_of(const Picture *reference, const Picture *picture, const Camera *camera);

// Writes the reference in grey, with each wrong pixel in magenta.
bool image_write_difference(const Picture *reference, const Picture *picture, const Camera *camera,
                            const char *path, GError **error);
