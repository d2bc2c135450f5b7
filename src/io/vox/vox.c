#include "io/vox/vox.h"

#include "io/input.h"
#include "io/vox/vox_scene.h"
#include "mesher/triangles.h"

#include <stdio.h>

typedef struct {
    VoxFile file;
    Vector placements;
    Progress *progress;
} Scene;

static void scene_clear(Scene *scene) {
    vector_free(&scene->placements);
    vox_file_clear(&scene->file);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scene, scene_clear)

static bool scene_read(Scene *scene, GBytes *bytes, LoadedWorld *loaded, GError **error) {
    scene->placements = VECTOR_OF(VoxPlacement, NULL);
    return vox_file_parse(&scene->file, bytes, loaded, error) &&
           vox_scene_place(&scene->file, &scene->placements, error);
}

static bool check_not_empty(const World *world, GError **error) {
    return world->chunks.count + world->props.count > 0 ||
           fail(error, BAD_INPUT, "the scene has no visible voxels");
}

static bool define_colour(World *world, const Scene *scene, int colour, TypeId *id,
                          GError **error) {
    if (scene->file.has_effect[colour])
        input_note(scene->file.loaded, "glass, metal and emission are drawn as plain colour");
    char name[16];
    snprintf(name, sizeof name, VOX_TYPE_PREFIX "%d", colour);
    Colour opaque = scene->file.palette[colour];
    opaque.a = 255;
    return flyweights_define(&world->flyweights, name, MESH_CUBE, opaque, TEXTURE_BLANK, id, error);
}

// Where models overlap, the later model replaces the earlier model's cells.
static bool fill_cells(World *world, const Scene *scene, const VoxPlacement *placements,
                       size_t count, GError **error) {
    TypeId types[G_N_ELEMENTS(scene->file.palette)] = {TYPE_AIR};
    for (size_t i = 0; i < count; i++) {
        const VoxPlacement *placement = &placements[i];
        for (size_t v = 0; v < placement->model->voxel_count; v++) {
            const uint8_t *voxel = placement->model->voxels + 4 * v;
            int colour = voxel[3];
            if (colour != 0 &&
                ((types[colour] == TYPE_AIR &&
                  !define_colour(world, scene, colour, &types[colour], error)) ||
                 !world_set(world, vox_placed_cell(placement, voxel), types[colour], error)))
                return false;
        }
        if (!check_memory(progress_add(scene->progress, 1), error))
            return false;
    }
    return true;
}

static bool flatten(World *world, const Scene *scene, GError **error) {
    if (!vox_scene_fits_grid(&scene->placements, error))
        return false;
    progress_stage(scene->progress, "Placing models", scene->placements.count);
    return fill_cells(world, scene, scene->placements.items, scene->placements.count, error) &&
           check_not_empty(world, error);
}

bool vox_load_cells(LoadedWorld *loaded, GBytes *bytes, Progress *progress, GError **error) {
    g_auto(Scene) scene = {.progress = progress};
    if (!scene_read(&scene, bytes, loaded, error))
        return false;
    const Vector *chunks = &scene.file.palette_chunks.bytes;
    GByteArray *palette = g_byte_array_new();
    g_byte_array_append(palette, (const guint8 *)&scene.file.palette[1], VOX_PALETTE_BYTES);
    g_byte_array_append(palette, chunks->items, (guint)chunks->count);
    loaded->vox_palette = g_byte_array_free_to_bytes(palette);
    return flatten(loaded->world, &scene, error);
}

bool vox_load_mesh(LoadedWorld *loaded, GBytes *bytes, Vector *vertices, GError **error) {
    g_auto(Scene) scene = {0};
    g_autoptr(World) cells = world_new();
    return scene_read(&scene, bytes, loaded, error) && flatten(cells, &scene, error) &&
           triangles_of_world(cells, vertices, error);
}

// The mesh uses the model's own axes, in which voxel v reaches from v to v + 1. An empty model
// gets no type.
static bool define_model(World *world, const Scene *scene, size_t index, TypeId *id,
                         GError **error) {
    g_autoptr(World) cells = world_new();
    VoxPlacement as_stored = {&VECTOR_AT(&scene->file.models, VoxModel, index), VOX_IDENTITY};
    Vector vertices = VECTOR_OF(Vertex, NULL);
    bool ok = fill_cells(cells, scene, &as_stored, 1, error) &&
              triangles_of_world(cells, &vertices, error);
    if (ok && vertices.count > 0) {
        char name[32];
        snprintf(name, sizeof name, "model %zu", index);
        MeshDesc desc = {.vertices = vertices.items, .vertex_count = vertices.count};
        MeshId mesh;
        ok = meshes_add(&world->flyweights.meshes, name, &desc, &mesh, error) &&
             flyweights_define(&world->flyweights, name, mesh, WHITE, TEXTURE_BLANK, id, error);
    }
    vector_free(&vertices);
    return ok;
}

static mat4s matrix_of(VoxTransform cell_from_voxel) {
    mat4s matrix = {.raw = {[3][3] = 1}};
    for (int axis = 0; axis < 3; axis++) {
        int sign = (int)cell_from_voxel.sign[axis];
        matrix.raw[(uint8_t)cell_from_voxel.from[axis]][axis] = (float)sign;
        // Along a reversed axis, the low corner of a voxel is the high corner of its cell.
        matrix.raw[3][axis] = (float)(cell_from_voxel.offset[axis] + (sign < 0));
    }
    return matrix;
}

bool vox_load_models(LoadedWorld *loaded, GBytes *bytes, Progress *progress, GError **error) {
    World *world = loaded->world;
    g_auto(Scene) scene = {.progress = progress};
    if (!scene_read(&scene, bytes, loaded, error))
        return false;
    g_autofree TypeId *types = g_new0(TypeId, scene.file.models.count);
    g_autofree bool *meshed = g_new0(bool, scene.file.models.count);
    progress_stage(progress, "Meshing models", scene.file.models.count);
    for (size_t i = 0; i < scene.placements.count; i++) {
        const VoxPlacement *placement = &VECTOR_AT(&scene.placements, VoxPlacement, i);
        size_t model = placement->model - (const VoxModel *)scene.file.models.items;
        if (!meshed[model] && !define_model(world, &scene, model, &types[model], error))
            return false;
        meshed[model] = true;
        Object prop = object_make(types[model], matrix_of(placement->cell_from_voxel));
        if (prop.type != TYPE_AIR && !world_add_prop(world, &prop, error))
            return false;
    }
    return check_not_empty(world, error);
}
