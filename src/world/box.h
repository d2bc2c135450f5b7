// A Box is an axis-aligned bounding box in world units. The cell (x, y, z) fills the box from (x,
// y, z) to (x + 1, y + 1, z + 1).
#pragma once

#include "flyweight/facing.h"

typedef struct {
    vec3s min, max;
} Box;

static const Box BOX_EMPTY = {{{INFINITY, INFINITY, INFINITY}},
                              {{-INFINITY, -INFINITY, -INFINITY}}};

static inline Cell cell_at_point(vec3s point) {
    return (Cell){(int)floorf(point.x), (int)floorf(point.y), (int)floorf(point.z)};
}

static inline Box box_of_cell(Cell cell) {
    return (Box){cell_corner(cell), glms_vec3_adds(cell_corner(cell), 1)};
}

static inline vec3s cell_centre(Cell cell) {
    return glms_vec3_adds(cell_corner(cell), 0.5f);
}

static inline Box box_around(vec3s centre, float radius) {
    return (Box){glms_vec3_subs(centre, radius), glms_vec3_adds(centre, radius)};
}

static inline bool box_is_empty(Box box) {
    return box.min.x > box.max.x;
}

static inline Box box_union(Box a, Box b) {
    return (Box){glms_vec3_minv(a.min, b.min), glms_vec3_maxv(a.max, b.max)};
}

static inline vec3s box_size(Box box) {
    return glms_vec3_sub(box.max, box.min);
}

static inline vec3s box_centre(Box box) {
    return glms_vec3_center(box.min, box.max);
}

// Returns a corner from 0 to 7. Bits 0, 1 and 2 of `corner` select the larger x, y and z.
static inline vec3s box_corner(Box box, int corner) {
    return (vec3s){{corner & 1 ? box.max.x : box.min.x, corner & 2 ? box.max.y : box.min.y,
                    corner & 4 ? box.max.z : box.min.z}};
}

// The distance is 0 for a point inside the box, and infinite for an empty box.
static inline float box_distance(Box box, vec3s point) {
    vec3s outside = glms_vec3_maxv(glms_vec3_sub(box.min, point), glms_vec3_sub(point, box.max));
    return glms_vec3_norm(glms_vec3_maxv(outside, glms_vec3_zero()));
}
