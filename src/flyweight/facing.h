// This file defines a position on the grid of cells, and the six directions in which the faces of a
// cell point. The cube mesh, the meshers and the shaders all use this order of directions.
#pragma once

#include <cglm/struct.h>

typedef struct {
    int x, y, z;
} Cell;

typedef enum { EAST, WEST, UP, DOWN, SOUTH, NORTH, FACINGS } Facing;

// When you look at a face from outside the cube, `across` points right and `up` points up.
typedef struct {
    Cell normal, across, up;
} FacingAxes;

static const FacingAxes facing_axes[FACINGS] = {
    [EAST] = {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}},   //
    [WEST] = {{-1, 0, 0}, {0, 0, 1}, {0, 1, 0}},   //
    [UP] = {{0, 1, 0}, {1, 0, 0}, {0, 0, -1}},     //
    [DOWN] = {{0, -1, 0}, {-1, 0, 0}, {0, 0, -1}}, //
    [SOUTH] = {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}},   //
    [NORTH] = {{0, 0, -1}, {-1, 0, 0}, {0, 1, 0}},
};

// Returns from + step * times.
static inline Cell cell_step(Cell from, Cell step, int times) {
    return (Cell){from.x + step.x * times, from.y + step.y * times, from.z + step.z * times};
}

static inline bool cells_equal(Cell a, Cell b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

// Converts a cell to floats. The result is the cell's corner with the lowest x, y and z.
static inline vec3s cell_corner(Cell cell) {
    return (vec3s){{(float)cell.x, (float)cell.y, (float)cell.z}};
}
