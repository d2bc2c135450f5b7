#include "generate/spawn.h"

#include "base/hash.h"

// Each random property of a prop passes its own number to the hash.
enum { RANDOM_ANGLE, RANDOM_SCALE, RANDOM_SHADE, RANDOM_HUE, RANDOM_X, RANDOM_Z, RANDOM_CHANCE };

static Object spawn_copy(const Types *types, TypeId prototype, vec3s base, uint32_t prop_seed) {
    const TerrainType *type = types_get(types, prototype);
    mat4s transform = glms_rotate_y(glms_translate_make(base),
                                    2 * GLM_PIf * hash_unit(prop_seed, 0, RANDOM_ANGLE));
    float scale = glm_lerp(type->scale.min, type->scale.max, hash_unit(prop_seed, 0, RANDOM_SCALE));
    Object copy = object_make(prototype, glms_scale_uni(transform, scale));
    // The tint makes the copy a little darker, and a little more red or more blue.
    float shade = 255 * (1 - type->variety * hash_unit(prop_seed, 0, RANDOM_SHADE));
    float hue = type->variety * (2 * hash_unit(prop_seed, 0, RANDOM_HUE) - 1);
    copy.tint = (Colour){(uint8_t)(shade * (1 + fminf(hue, 0))), (uint8_t)shade,
                         (uint8_t)(shade * (1 - fmaxf(hue, 0))), 255};
    return copy;
}

// Moves a position along x and z by a random amount, up to half of `range` in each direction.
static vec3s jittered(vec3s position, float range, uint32_t prop_seed) {
    position.x += range * (hash_unit(prop_seed, 0, RANDOM_X) - 0.5f);
    position.z += range * (hash_unit(prop_seed, 0, RANDOM_Z) - 0.5f);
    return position;
}

bool spawn_on_cell(World *world, const Habitats *habitats, Layer layer, Site site, Cell ground,
                   uint32_t seed, GError **error) {
    uint32_t prop_seed = hash_at(~seed, ground.x, ground.z);
    const GArray *candidates = habitats->candidates[layer];
    for (guint i = candidates->len; i-- > 0;) {
        TypeId id = g_array_index(candidates, TypeId, i);
        const Habitat *habitat = &types_get(habitats->types, id)->habitat;
        if (!habitat_accepts(habitat, site) ||
            hash_unit(prop_seed, id, RANDOM_CHANCE) >= habitat->density)
            continue;
        vec3s base = glms_vec3_add(cell_corner(ground), (vec3s){{0.5f, 1, 0.5f}});
        Object prop = spawn_copy(habitats->types, id, jittered(base, 0.5f, prop_seed), prop_seed);
        return world_add_prop(world, &prop, error);
    }
    return true;
}

bool spawn_forest(World *world, TypeId prototype, int count, uint32_t seed, GError **error) {
    Intrinsic intrinsic = flyweights_get(&world->flyweights, prototype);
    vec3s size = glms_vec3_sub(intrinsic.mesh->max, intrinsic.mesh->min);
    float spacing = 1.25f * intrinsic.type->scale.max * fmaxf(0.3f, fmaxf(size.x, size.z));
    int side = (int)ceil(sqrt(count));
    bool ok = check_memory(vector_reserve(&world->props, count), error);
    for (int i = 0; ok && i < count; i++) {
        uint32_t prop_seed = hash_at(seed, i, 0);
        vec3s base = glms_vec3_scale(cell_corner((Cell){i % side, 0, i / side}), spacing);
        Object prop = spawn_copy(&world->flyweights.types, prototype,
                                 jittered(base, 0.6f * spacing, prop_seed), prop_seed);
        if (count == 1) // A single copy shows the mesh as it was made, with no rotation or tint.
            prop = object_make(prototype,
                               glms_scale_uni(glms_mat4_identity(), intrinsic.type->scale.max));
        ok = world_add_prop(world, &prop, error);
    }
    return ok;
}
