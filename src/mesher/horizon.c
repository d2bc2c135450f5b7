#include "mesher/horizon.h"

// Step s is at the distance FIRST_STEP * GROWTH^s, so the steps grow as the sectors get wider.
static const float FIRST_STEP = 2, GROWTH = 1.04f;
static const float MARGIN = 0.05f; // This margin, in cells, covers rounding errors.

void horizon_build(Horizon *horizon, const OccluderMap *occluders, vec3s eye, vec3s forward,
                   float half_width, float max_distance) {
    float horizontal = hypotf(forward.x, forward.z);
    horizon->floor = (float)occluders->origin.y;
    // The horizon is not used when the camera looks steeply up or down, or is under the world.
    horizon->usable = occluders->width > 0 && horizontal > 0.5f && eye.y >= horizon->floor;
    if (!horizon->usable)
        return;
    horizon->eye = eye;
    horizon->ahead = (vec2s){{forward.x / horizontal, forward.z / horizontal}};
    horizon->right = (vec2s){{-horizon->ahead.y, horizon->ahead.x}};
    horizon->half_width = 1.3f * half_width; // A tilted view is wider at its top or bottom.
    float sector_width = 2 * horizon->half_width / HORIZON_SECTORS, distance = FIRST_STEP;
    float slant = fmaxf(fabsf(horizon->right.x), fabsf(horizon->right.y));
    for (horizon->steps = 0; horizon->steps < HORIZON_STEPS && distance < max_distance;
         horizon->steps++) {
        float *slopes = horizon->slopes[horizon->steps];
        float reach = slant * sector_width * distance / 2 + MARGIN;
        for (int sector = 0; sector < HORIZON_SECTORS; sector++) {
            float sideways = ((float)sector + 0.5f) * sector_width - horizon->half_width;
            float ground = occluder_map_height(
                occluders, eye.x + distance * (horizon->ahead.x + sideways * horizon->right.x),
                eye.z + distance * (horizon->ahead.y + sideways * horizon->right.y), reach);
            float slope = (ground - MARGIN - eye.y) / distance;
            slopes[sector] = horizon->steps > 0
                                 ? MAX(slope, horizon->slopes[horizon->steps - 1][sector])
                                 : slope;
        }
        distance *= GROWTH;
    }
}

// Returns the smallest and largest distance from the eye to the box along a horizontal direction.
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
          sideways = extent_along(horizon, box, horizon->right);
    if (ahead.min <= FIRST_STEP * GROWTH)
        return -INFINITY;
    float leftmost = sideways.min / (sideways.min < 0 ? ahead.min : ahead.max);
    float rightmost = sideways.max / (sideways.max > 0 ? ahead.min : ahead.max);
    if (leftmost <= -horizon->half_width || rightmost >= horizon->half_width)
        return -INFINITY;
    float to_sector = HORIZON_SECTORS / (2 * horizon->half_width);
    int step = (int)(logf(ahead.min / FIRST_STEP) / logf(GROWTH) - 0.01f);
    const float *slopes = horizon->slopes[MIN(step, horizon->steps - 1)];
    int last = MIN(HORIZON_SECTORS - 1, (int)((rightmost + horizon->half_width) * to_sector));
    float lowest = INFINITY;
    for (int sector = MIN(last, (int)((leftmost + horizon->half_width) * to_sector));
         sector <= last; sector++)
        lowest = MIN(lowest, slopes[sector]);
    return horizon->eye.y + lowest * (lowest > 0 ? ahead.min : ahead.max);
}
