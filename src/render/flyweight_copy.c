#include "render/flyweight_copy.h"

#include "gfx/driver.h"
#include "world/world.h"

bool flyweight_copy_create(FlyweightCopy *copy, const ModeSetup *setup, TypeId type) {
    const Flyweights *flyweights = &setup->world->flyweights;
    MemoryCounter *counter = setup->instance_bytes;
    Intrinsic original = flyweights_get(flyweights, type);
    int count = original.mesh->submesh_count;
    *copy = (FlyweightCopy){*original.type, *original.material,
                            .mesh = memory_copy(counter, original.mesh, mesh_bytes(original.mesh))};
    copy->textures = copy->mesh ? memory_allocate(counter, count * sizeof(Texture *)) : NULL;
    copy->material_rows =
        copy->textures ? memory_allocate(counter, count * sizeof(MaterialRow)) : NULL;
    bool ok = copy->material_rows != NULL;
    for (int i = 0; ok && i < count; i++) {
        const Texture *texture =
            textures_get(&flyweights->textures, intrinsic_texture(original, i));
        copy->textures[i] = memory_copy(counter, texture, texture_bytes(texture));
        ok = copy->textures[i] != NULL;
    }
    AtlasPlace places[MESH_MAX_SUBMESHES];
    ok = ok &&
         atlas_pack(&copy->atlas, counter, (const Texture *const *)copy->textures, count, places);
    for (int i = 0; ok && i < count; i++)
        copy->material_rows[i] = material_row(original, copy->textures[i], places[i]);
    return ok;
}

void flyweight_copy_destroy(FlyweightCopy *copy, const ModeSetup *setup) {
    if (!copy->mesh)
        return;
    MemoryCounter *counter = setup->instance_bytes;
    int count = copy->mesh->submesh_count;
    atlas_destroy(&copy->atlas);
    for (int i = 0; copy->textures && i < count && copy->textures[i]; i++)
        memory_free(counter, copy->textures[i], texture_bytes(copy->textures[i]));
    memory_free(counter, copy->textures, count * sizeof(Texture *));
    memory_free(counter, copy->material_rows, count * sizeof(MaterialRow));
    memory_free(counter, copy->mesh, mesh_bytes(copy->mesh));
}

void flyweight_copy_update(FlyweightCopy *copy, const ModeSetup *setup, MaterialId id,
                           UpdateCost *cost) {
    if (copy->type.material.index != id.index)
        return;
    copy->material = *materials_get(&setup->world->flyweights.materials, id);
    for (int i = 0; i < copy->mesh->submesh_count; i++)
        copy->material_rows[i].colour = material_colour(&copy->type, &copy->material);
    cost->objects++;
    cost->cpu_bytes += sizeof(Material) + copy->mesh->submesh_count * sizeof(uint32_t);
}

static uint64_t bytes_of_one(const ModeSetup *setup, TypeId type) {
    const Flyweights *flyweights = &setup->world->flyweights;
    Intrinsic original = flyweights_get(flyweights, type);
    uint64_t copied = mesh_bytes(original.mesh);
    for (int i = 0; i < original.mesh->submesh_count; i++)
        copied +=
            texture_bytes(textures_get(&flyweights->textures, intrinsic_texture(original, i)));
    return 2 * copied + setup->driver->object_bytes;
}

uint64_t flyweight_copies_bytes(const ModeSetup *setup) {
    const World *world = setup->world;
    uint64_t largest_cube = 0, props = 0;
    for (size_t slot = 0; slot < world->chunks.count; slot++) {
        const Chunk *chunk = world_chunk(world, slot);
        for (int i = 0; i < chunk->palette_count; i++)
            largest_cube = MAX(largest_cube, bytes_of_one(setup, chunk->palette[i]));
    }
    for (size_t i = 0; i < world->props.count; i++)
        props += bytes_of_one(setup, VECTOR_AT(&world->props, Object, i).type);
    return setup->counts.cubes * largest_cube + props;
}
