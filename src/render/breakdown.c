#include "render/breakdown.h"

#include "render/gpu_materials.h"

Breakdown breakdown_of_naive(const World *world, const TypeCounts *type_counts) {
    Breakdown sum = {0};
    for (size_t id = 0; id < types_count(&world->flyweights.types); id++) {
        Intrinsic own = flyweights_get(&world->flyweights, (TypeId)id);
        uint64_t count = type_counts[id].objects;
        sum.bytes[FOR_MESHES] +=
            count * (mesh_bytes(own.mesh) + own.mesh->vertex_count * sizeof(Vertex));
        for (int i = 0; i < own.mesh->submesh_count; i++) {
            const Texture *texture =
                textures_get(&world->flyweights.textures, intrinsic_texture(own, i));
            sum.bytes[FOR_TEXTURES] += count * (2 * texture_bytes(texture) - sizeof(Texture));
        }
        sum.bytes[FOR_TYPES] += count * (sizeof(TerrainType) + sizeof(Material) +
                                         own.mesh->submesh_count * sizeof(MaterialRow));
        sum.bytes[FOR_INSTANCES] += count * sizeof(Object);
    }
    return sum;
}

Breakdown breakdown_of(const Renderer *renderer) {
    const Flyweights *cpu = &renderer->setup.world->flyweights;
    const GpuFlyweights *gpu = &renderer->flyweights;
    return (Breakdown){{
        [FOR_MESHES] = cpu->meshes.registry.bytes + gpu->vertices.bytes,
        [FOR_TEXTURES] = cpu->textures.registry.bytes + gpu->atlas.bytes,
        [FOR_TYPES] = cpu->types.registry.bytes + cpu->materials.registry.bytes +
                      data_texture_bytes(&gpu->materials),
        [FOR_INSTANCES] = renderer->instance_bytes.cpu + renderer->instance_bytes.gpu,
    }};
}
