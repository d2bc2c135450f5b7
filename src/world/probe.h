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
    Colour tint;
} Hit;

// The first cell or prop along the ray. `cell_box` is world_cell_box(world).
Hit probe_ray(const World *world, Box cell_box, Ray ray);

// A distance from the point within which there is nothing. It is exact close to cells.
float probe_clearance(const World *world, vec3s point);
