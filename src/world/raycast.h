// These functions find what lies along a ray or near a point. They read the world directly and use
// no mesher, so `verify` can use them as an independent check of what the modes draw.
#pragma once

#include "world/world.h"

typedef struct {
    vec3s origin, direction; // The direction has length 1.
} Ray;

typedef struct {
    TypeId type; // The type is TYPE_AIR if the ray hit nothing.
    float distance;
    Colour tint; // Prop tint times vertex colour. Alpha under 255 means the colour is uncertain.
    TextureId texture;
    bool may_have_holes; // The texture has transparent pixels, so something behind may show.
    Cell cell, outward;  // If a cell was hit, these are the cell and the normal of the face.
    const Object *prop;  // If a prop was hit, this is the prop.
} Hit;

// Returns the first cell or prop that the ray hits. Pass world_cell_box(world) as `cell_box`.
Hit raycast(const World *world, Box cell_box, Ray ray);
Hit raycast_cells(const World *world, Box box, Ray ray); // This version ignores props.

// Returns a Hit for the first cell along the ray, and then a Hit for every triangle of a prop that
// the ray meets, in the order of the props. The caller frees the array.
GArray *raycast_all(const World *world, Box cell_box, Ray ray);

// Returns the side (0 to 3 quarter turns from the south) from which a camera sees the most cell
// types. For example, a room with two walls is best seen from a side that has no wall.
int world_best_side(const World *world);

// Returns a distance from the point within which the world is empty. Near cells, it is exact.
float world_clearance(const World *world, vec3s point);
