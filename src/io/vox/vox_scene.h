// Walks a .vox file's scene graph, to find where each visible model stands.
#pragma once

#include "io/vox/vox_file.h"

typedef struct {
    const VoxModel *model;
    VoxTransform cell_from_voxel; // into the world's Y-up axes
} VoxPlacement;

// Appends a VoxPlacement for each visible model, in the file's order. It refuses a graph that loops
// or that is over the limits in docs/worlds.md.
bool vox_scene_place(const VoxFile *file, Vector *placements, GError **error);

// Refuses placements that would fill too many chunks, before any chunk is allocated.
bool vox_scene_fits_grid(const Vector *placements, GError **error);

static inline Cell vox_placed_cell(const VoxPlacement *placement, const uint8_t voxel[3]) {
    const VoxTransform *t = &placement->cell_from_voxel;
    return (Cell){(int)t->offset[0] + t->sign[0] * voxel[t->from[0]],
                  (int)t->offset[1] + t->sign[1] * voxel[t->from[1]],
                  (int)t->offset[2] + t->sign[2] * voxel[t->from[2]]};
}
