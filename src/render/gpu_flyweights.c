#include "render/gpu_flyweights.h"

#include "render/gpu_materials.h"

static void upload_meshes(GpuFlyweights *gpu, const Flyweights *flyweights) {
    size_t count = registry_count(&flyweights->meshes.registry);
    g_autofree VertexRange *ranges = g_new(VertexRange, count);
    GLint total = 0;
    for (size_t id = 0; id < count; id++) {
        const Mesh *mesh = meshes_get(&flyweights->meshes, (MeshId){(uint16_t)id});
        ranges[id] = (VertexRange){total, (GLsizei)mesh->vertex_count};
        total += ranges[id].count;
    }
    gpu->vertices = buffer_create(gpu->counter, total * sizeof(Vertex), NULL, GL_STATIC_DRAW);
    for (size_t id = 0; id < count; id++)
        buffer_write(&gpu->vertices, ranges[id].first * sizeof(Vertex),
                     ranges[id].count * sizeof(Vertex),
                     meshes_get(&flyweights->meshes, (MeshId){(uint16_t)id})->vertices);
    for (size_t id = 0; id < gpu->type_count; id++)
        gpu->mesh_of_type[id] = ranges[types_get(&flyweights->types, (TypeId)id)->mesh.index];
}

static void upload_materials(GpuFlyweights *gpu, const Flyweights *flyweights,
                             const AtlasPlace *places) {
    for (size_t id = 0; id < gpu->type_count; id++) {
        Intrinsic intrinsic = flyweights_get(flyweights, (TypeId)id);
        for (int submesh = 0; submesh < intrinsic.mesh->submesh_count; submesh++) {
            TextureId texture = intrinsic_texture(intrinsic, submesh);
            gpu->material_rows[id * gpu->submeshes + submesh] = material_row(
                intrinsic, textures_get(&flyweights->textures, texture), places[texture.index]);
        }
    }
    data_texture_resize(&gpu->materials, gpu->type_count * gpu->submeshes);
    data_texture_write(&gpu->materials, 0, gpu->type_count * gpu->submeshes, gpu->material_rows);
}

bool gpu_flyweights_create(GpuFlyweights *gpu, const Flyweights *flyweights, MemoryCounter *counter,
                           GError **error) {
    size_t types = types_count(&flyweights->types), submeshes = max_submeshes(flyweights);
    if (types * submeshes > data_texture_max_items())
        return fail(error, MACHINE_LIMIT,
                    "%zu types with up to %zu textures each are too many for this driver", types,
                    submeshes);
    *gpu = (GpuFlyweights){.mesh_of_type = memory_allocate(counter, types * sizeof(VertexRange)),
                           .materials = {GL_RGBA32UI, .counter = counter},
                           .material_rows =
                               memory_allocate(counter, types * submeshes * sizeof(MaterialRow)),
                           .type_count = types,
                           .submeshes = submeshes,
                           .counter = counter};
    if (!check_memory(gpu->mesh_of_type && gpu->material_rows, error))
        return false;
    const GPtrArray *textures = flyweights->textures.registry.records;
    g_autofree AtlasPlace *places = g_new0(AtlasPlace, textures->len);
    if (!atlas_pack(&gpu->atlas, counter, (const Texture *const *)textures->pdata,
                    (int)textures->len, places))
        return fail(error, MACHINE_LIMIT, "the textures are too large for this driver");
    upload_meshes(gpu, flyweights);
    upload_materials(gpu, flyweights, places);
    return true;
}

void gpu_flyweights_destroy(GpuFlyweights *gpu) {
    buffer_destroy(&gpu->vertices);
    atlas_destroy(&gpu->atlas);
    data_texture_destroy(&gpu->materials);
    memory_free(gpu->counter, gpu->mesh_of_type, gpu->type_count * sizeof(VertexRange));
    memory_free(gpu->counter, gpu->material_rows,
                gpu->type_count * gpu->submeshes * sizeof(MaterialRow));
}

void gpu_flyweights_recolour(const GpuFlyweights *gpu, const Flyweights *flyweights,
                             MaterialId id) {
    for (size_t type = 0; type < gpu->type_count; type++) {
        Intrinsic intrinsic = flyweights_get(flyweights, (TypeId)type);
        if (intrinsic.type->material.index != id.index)
            continue;
        MaterialRow *rows = &gpu->material_rows[type * gpu->submeshes];
        for (int submesh = 0; submesh < intrinsic.mesh->submesh_count; submesh++)
            rows[submesh].colour = material_colour(intrinsic.type, intrinsic.material);
        data_texture_write(&gpu->materials, type * gpu->submeshes, intrinsic.mesh->submesh_count,
                           rows);
    }
}

void gpu_flyweights_bind(const GpuFlyweights *gpu) {
    data_texture_bind(&gpu->materials, UNIT_MATERIALS);
    glBindTexture(GL_TEXTURE_2D_ARRAY, gpu->atlas.id);
}
