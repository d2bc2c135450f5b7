// Asks a world what lies along a ray, or near a point. Nothing here goes through a mesher, so it
// is an independent witness to what the modes draw.
#pragma once

#include "world/world.h"

typedef struct {
    vec3s origin, direction; // the direction has length 1
} Ray;

typedef struct {
    TypeId type; // TYPE_AIR if the ray hit nothing
    float distance;
    Colour tint; // the prop's, times its paint; if its alpha is under 255, the colour is not sure
    TextureId texture;
    bool may_have_holes; // so what lies behind could show instead
    Cell cell, outward;  // if it is a cell: which, and the way that the side which was met faces
    const Object *prop;  // if it is not
} Hit;

// The first cell or prop along the ray. `cell_box` is world_cell_box(world).
Hit raycast(const World *world, Box cell_box, Ray ray);
Hit raycast_cells(const World *world, Box box, Ray ray); // it passes through props

// Returns a Hit for the first cell along the ray, and then a Hit for every triangle of a prop that
// the ray meets, in the order of the props. The caller frees the array.
GArray *raycast_all(const World *world, Box cell_box, Ray ray);

// Of the four quarter turns about y, from the south, the one that shows the most kinds of cell: a
// room with two walls is best seen from where they are not.
int world_best_side(const World *world);

// A distance from the point within which there is nothing. It is exact close to cells.
float world_clearance(const World *world, vec3s point);
