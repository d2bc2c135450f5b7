// This file has the functions of world.h that work on props.
#include "world/world.h"

static MeshId mesh_id_of(const World *world, const Object *prop) {
    return types_get(&world->flyweights.types, prop->type)->mesh;
}

float world_prop_radius(const World *world, const Object *prop) {
    float squared_scale = 0;
    for (int axis = 0; axis < 3; axis++)
        squared_scale =
            MAX(squared_scale, glms_vec3_norm2(glms_vec3(prop->world_from_model[axis])));
    return meshes_get(&world->flyweights.meshes, mesh_id_of(world, prop))->radius *
           sqrtf(squared_scale);
}

Box world_prop_box(const World *world, const Object *prop) {
    const Mesh *mesh = meshes_get(&world->flyweights.meshes, mesh_id_of(world, prop));
    vec3s bounds[2] = {mesh->min, mesh->max}, box[2];
    glms_aabb_transform(bounds, object_matrix(prop), box);
    return (Box){box[0], box[1]};
}

bool world_add_prop(World *world, const Object *prop, GError **error) {
    if (world->props.count == WORLD_MAX_PROPS)
        return fail(error, BAD_INPUT, "the world has more than the limit of 20 million props");
    return check_memory(vector_append(&world->props, prop), error);
}

// This is a counting sort, so props that share a mesh keep their order.
static bool group_by_mesh(World *world) {
    const Object *props = world->props.items;
    size_t count = world->props.count, meshes = registry_count(&world->flyweights.meshes.registry);
    g_autofree size_t *next = g_new0(size_t, meshes + 1);
    for (size_t i = 0; i < count; i++)
        next[mesh_id_of(world, &props[i]).index + 1]++;
    for (size_t mesh = 1; mesh <= meshes; mesh++) {
        if (next[mesh] == count) // All the props have the same mesh.
            return true;
        next[mesh] += next[mesh - 1];
    }
    Vector grouped = VECTOR_OF(Object, NULL);
    if (!vector_reserve(&grouped, count))
        return false;
    grouped.count = count;
    for (size_t i = 0; i < count; i++)
        VECTOR_AT(&grouped, Object, next[mesh_id_of(world, &props[i]).index]++) = props[i];
    vector_free(&world->props);
    world->props = grouped;
    return true;
}

static void update_render_flags(World *world, TypeId id) {
    Intrinsic shared = flyweights_get(&world->flyweights, id);
    world->two_sided |= shared.mesh->two_sided;
    if (shared.type->mesh.index == MESH_CUBE.index)
        return;
    for (int i = 0; i < shared.mesh->submesh_count; i++)
        world->has_cutouts |=
            textures_get(&world->flyweights.textures, intrinsic_texture(shared, i))->transparent;
}

static bool check_cells(const World *world, GError **error) {
    bool used[CELL_TYPE_LIMIT] = {0};
    for (size_t slot = 0; slot < world->chunks.count; slot++)
        chunk_mark_types(world_chunk(world, slot), used);
    for (size_t id = 0; id < CELL_TYPE_LIMIT; id++)
        if (used[id] && !type_fills_cells(world, id))
            return fail(error, BAD_INPUT,
                        "type '%s' fills cells, so its mesh must be the cube. Other meshes can be "
                        "used in the layers 'prop' and 'scatter'",
                        types_get(&world->flyweights.types, (TypeId)id)->name);
    return true;
}

bool world_finish_loading(World *world, GError **error) {
    if (!world_check_chunk_count(world, world->chunks.count, error) || !check_cells(world, error) ||
        !check_memory(world->flat || group_by_mesh(world), error))
        return false;
    g_autofree bool *seen = g_new0(bool, types_count(&world->flyweights.types));
    world->prop_box = BOX_EMPTY;
    for (size_t i = 0; i < world->props.count; i++) {
        const Object *prop = world_prop(world, i);
        Box box = i < world->spins.count
                      ? box_around(object_position(prop), world_prop_radius(world, prop))
                      : world_prop_box(world, prop);
        world->prop_box = box_union(world->prop_box, box);
        world->two_sided |= object_is_mirrored(prop);
        if (!seen[prop->type])
            update_render_flags(world, prop->type);
        seen[prop->type] = true;
    }
    return true;
}
