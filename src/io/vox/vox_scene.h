// Walks a .vox file's scene graph, to find where each visible model stands.
#pragma once

#include "flyweight/facing.h"
#include "io/vox/vox_file.h"

typedef struct {
    const VoxModel *model;
    VoxTransform cell_from_voxel; // into the world's Y-up axes
} VoxPlacement;

// Appends VoxPlacements in the file's order. A graph that loops, or unfolds past the limits in
// docs/worlds.md, is refused.
bool vox_scene_place(const VoxFile *file, Vector *placements, GError **error);

// Refuses placements that would fill too many chunks, before any is allocated.
bool vox_scene_fits_grid(const Vector *placements, GError **error);

static inline Cell vox_placed_cell(const VoxPlacement *placement, const uint8_t voxel[3]) {
    const VoxTransform *t = &placement->cell_from_voxel;
    return (Cell){(int)t->offset[0] + t->sign[0] * voxel[t->from[0]],
                  (int)t->offset[1] + t->sign[1] * voxel[t->from[1]],
                  (int)t->offset[2] + t->sign[2] * voxel[t->from[2]]};
}
