#include "io/vox.h"

#include "io/vox_scene.h"

#include <stdio.h>

static bool define_colour(World *world, const VoxFile *file, int colour, TypeId *id,
                          GError **error) {
    char name[16];
    snprintf(name, sizeof name, "colour %d", colour);
    TerrainType type = {.name = name, .mesh = MESH_CUBE, .solid = true, .movement_cost = 1};
    Colour opaque = file->palette[colour];
    opaque.a = 255;
    return materials_share(&world->flyweights.materials, opaque, TEXTURE_BLANK, &type.material,
                           error) &&
           types_define(&world->flyweights.types, &type, id, error);
}

// Where models overlap, the later one wins.
static bool fill_world(World *world, const VoxFile *file, const Vector *placements,
                       GError **error) {
    TypeId types[G_N_ELEMENTS(file->palette)] = {TYPE_AIR};
    int special = 0;
    for (size_t i = 0; i < placements->count; i++) {
        const VoxPlacement *placement = &VECTOR_AT(placements, VoxPlacement, i);
        for (size_t v = 0; v < placement->model->voxel_count; v++) {
            const uint8_t *voxel = placement->model->voxels + 4 * v;
            int colour = voxel[3];
            if (colour == 0)
                continue;
            if (types[colour] == TYPE_AIR) {
                if (!define_colour(world, file, colour, &types[colour], error))
                    return false;
                special += file->special[colour];
            }
            if (!world_set(world, vox_placed_cell(placement, voxel), types[colour], error))
                return false;
        }
    }
    if (special > 0)
        g_ptr_array_add(world->notes,
                        g_strdup_printf("glass, metal and emission are drawn as plain colour "
                                        "(%d of the colours in use)",
                                        special));
    return world->chunks.count > 0 || fail(error, BAD_INPUT, "the scene has no visible voxels");
}

bool vox_load(World *world, const uint8_t *data, size_t size, GError **error) {
    VoxFile file;
    Vector placements = VECTOR_OF(VoxPlacement, NULL);
    bool ok = vox_file_parse(&file, data, size, error) &&
              vox_scene_place(&file, &placements, error) &&
              fill_world(world, &file, &placements, error);
    vector_free(&placements);
    vox_file_clear(&file);
    return ok;
}
