#include "mesher/horizon.h"

// Step s is FIRST_STEP * GROWTH^s ahead, so steps grow as the wedges widen.
static const float FIRST_STEP = 2, GROWTH = 1.04f;
static const float MARGIN = 0.05f; // in cells, against rounding

void horizon_build(Horizon *horizon, const Bedrock *bedrock, vec3s eye, vec3s forward,
                   float half_width, float far) {
    float level = hypotf(forward.x, forward.z);
    horizon->floor = (float)bedrock->origin.y;
    // Looking steeply up or down, or from under the floor, the ground hides nothing.
    horizon->usable = bedrock->width > 0 && level > 0.5f && eye.y >= horizon->floor;
    if (!horizon->usable)
        return;
    horizon->eye = eye;
    horizon->ahead = (vec2s){{forward.x / level, forward.z / level}};
    horizon->right = (vec2s){{-horizon->ahead.y, horizon->ahead.x}};
    horizon->half_width = 1.3f * half_width; // a tilted view is wider at one edge
    float wedge_width = 2 * horizon->half_width / HORIZON_WEDGES, distance = FIRST_STEP;
    float slant = fmaxf(fabsf(horizon->right.x), fabsf(horizon->right.y));
    for (horizon->steps = 0; horizon->steps < HORIZON_STEPS && distance < far; horizon->steps++) {
        float *slopes = horizon->slopes[horizon->steps];
        float reach = slant * wedge_width * distance / 2 + MARGIN;
        for (int wedge = 0; wedge < HORIZON_WEDGES; wedge++) {
            float aside = ((float)wedge + 0.5f) * wedge_width - horizon->half_width;
            float ground = bedrock_under(
                bedrock, eye.x + distance * (horizon->ahead.x + aside * horizon->right.x),
                eye.z + distance * (horizon->ahead.y + aside * horizon->right.y), reach);
            float slope = (ground - MARGIN - eye.y) / distance;
            slopes[wedge] =
                horizon->steps > 0 ? MAX(slope, horizon->slopes[horizon->steps - 1][wedge]) : slope;
        }
        distance *= GROWTH;
    }
}

// How far the box lies along a level direction, at its nearest and its furthest.
static Range extent_along(const Horizon *horizon, Box box, vec2s direction) {
    vec3s middle = glms_vec3_sub(box_centre(box), horizon->eye), size = box_size(box);
    float centre = middle.x * direction.x + middle.z * direction.y;
    float half = (size.x * fabsf(direction.x) + size.z * fabsf(direction.y)) / 2 + MARGIN;
    return (Range){centre - half, centre + half};
}

float horizon_hides_below(const Horizon *horizon, Box box) {
    if (!horizon->usable || horizon->steps == 0 || box.min.y < horizon->floor)
        return -INFINITY;
    Range ahead = extent_along(horizon, box, horizon->ahead),
          aside = extent_along(horizon, box, horizon->right);
    if (ahead.min <= FIRST_STEP * GROWTH)
        return -INFINITY;
    float leftmost = aside.min / (aside.min < 0 ? ahead.min : ahead.max);
    float rightmost = aside.max / (aside.max > 0 ? ahead.min : ahead.max);
    if (leftmost <= -horizon->half_width || rightmost >= horizon->half_width)
        return -INFINITY;
    float to_wedge = HORIZON_WEDGES / (2 * horizon->half_width);
    int step = (int)(logf(ahead.min / FIRST_STEP) / logf(GROWTH) - 0.01f);
    const float *slopes = horizon->slopes[MIN(step, horizon->steps - 1)];
    int last = MIN(HORIZON_WEDGES - 1, (int)((rightmost + horizon->half_width) * to_wedge));
    float lowest = INFINITY;
    for (int wedge = MIN(last, (int)((leftmost + horizon->half_width) * to_wedge)); wedge <= last;
         wedge++)
        lowest = MIN(lowest, slopes[wedge]);
    return horizon->eye.y + lowest * (lowest > 0 ? ahead.min : ahead.max);
}
