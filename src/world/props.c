// The part of world.h that deals with props.
#include "world/world.h"

static const Mesh *mesh_of(const World *world, const Object *prop) {
    return meshes_get(&world->flyweights.meshes,
                      types_get(&world->flyweights.types, prop->type)->mesh);
}

float world_prop_radius(const World *world, const Object *prop) {
    float squared_scale = 0;
    for (int axis = 0; axis < 3; axis++)
        squared_scale =
            MAX(squared_scale, glms_vec3_norm2(glms_vec3(prop->world_from_model[axis])));
    return mesh_of(world, prop)->radius * sqrtf(squared_scale);
}

Box world_prop_box(const World *world, const Object *prop) {
    const Mesh *mesh = mesh_of(world, prop);
    Box box = {object_place(prop), object_place(prop)};
    for (int axis = 0; axis < 3; axis++) {
        vec3s a = glms_vec3_scale(glms_vec3(prop->world_from_model[axis]), mesh->min.raw[axis]);
        vec3s b = glms_vec3_scale(glms_vec3(prop->world_from_model[axis]), mesh->max.raw[axis]);
        box.min = glms_vec3_add(box.min, glms_vec3_minv(a, b));
        box.max = glms_vec3_add(box.max, glms_vec3_maxv(a, b));
    }
    return box;
}

bool world_add_prop(World *world, const Object *prop, GError **error) {
    if (world->props.count == WORLD_MAX_PROPS)
        return fail(error, BAD_INPUT, "the world has more than the limit of 20 million props");
    Object *added = vector_push(&world->props);
    if (added)
        *added = *prop;
    return check_memory(added, error);
}

// A counting sort, so the props of one mesh keep their order.
static bool group_by_mesh(World *world) {
    const Types *types = &world->flyweights.types;
    const Object *props = world->props.items;
    size_t count = world->props.count, meshes = registry_count(&world->flyweights.meshes.registry);
    g_autofree size_t *next = g_new0(size_t, meshes + 1);
    for (size_t i = 0; i < count; i++)
        next[types_get(types, props[i].type)->mesh.index + 1]++;
    for (size_t mesh = 1; mesh <= meshes; mesh++) {
        if (next[mesh] == count)
            return true;
        next[mesh] += next[mesh - 1];
    }
    Vector grouped = VECTOR_OF(Object, NULL);
    if (!vector_reserve(&grouped, count))
        return false;
    grouped.count = count;
    for (size_t i = 0; i < count; i++)
        VECTOR_AT(&grouped, Object, next[types_get(types, props[i].type)->mesh.index]++) = props[i];
    vector_free(&world->props);
    world->props = grouped;
    return true;
}

static void note_looks(World *world, TypeId id) {
    Intrinsic intrinsic = flyweights_of(&world->flyweights, id);
    world->two_sided |= intrinsic.mesh->two_sided;
    for (int part = 0;
         intrinsic.type->mesh.index != MESH_CUBE.index && part < intrinsic.mesh->submesh_count;
         part++)
        world->cut_out |=
            textures_get(&world->flyweights.textures, intrinsic_texture(intrinsic, part))
                ->see_through;
}

static bool check_cells(const World *world, GError **error) {
    for (size_t slot = 0; slot < world->chunks.count; slot++) {
        const Chunk *chunk = world_chunk(world, slot);
        for (int i = 0; i < chunk->palette_count; i++) {
            const TerrainType *type = types_get(&world->flyweights.types, chunk->palette[i]);
            if (type->mesh.index != MESH_CUBE.index)
                return fail(error, BAD_INPUT,
                            "type '%s' fills cells, so its mesh must be the cube; other meshes go "
                            "in the layers 'prop' and 'scatter'",
                            type->name);
        }
    }
    return true;
}

bool world_finish_loading(World *world, GError **error) {
    if (!check_cells(world, error) || !check_memory(world->flat || group_by_mesh(world), error))
        return false;
    g_autofree bool *seen = g_new0(bool, types_count(&world->flyweights.types));
    world->prop_box = BOX_EMPTY;
    for (size_t i = 0; i < world->props.count; i++) {
        const Object *prop = &VECTOR_AT(&world->props, Object, i);
        Box box = i < world->spins.count
                      ? box_about(object_place(prop), world_prop_radius(world, prop))
                      : world_prop_box(world, prop);
        world->prop_box = box_join(world->prop_box, box);
        world->two_sided |= object_is_mirrored(prop);
        if (!seen[prop->type])
            note_looks(world, prop->type);
        seen[prop->type] = true;
    }
    return true;
}
