#include "generate/spawn.h"

#include "base/hash.h"

enum { DRAW_TURN, DRAW_SCALE, DRAW_SHADE, DRAW_WARMTH, DRAW_X, DRAW_Z, DRAW_CHANCE };

Object spawn_copy(const Types *types, TypeId prototype, vec3s foot, uint32_t dice) {
    const TerrainType *type = types_get(types, prototype);
    mat4s transform =
        glms_rotate_y(glms_translate_make(foot), 2 * GLM_PIf * hash_unit(dice, 0, DRAW_TURN));
    float scale = glm_lerp(type->scale.min, type->scale.max, hash_unit(dice, 0, DRAW_SCALE));
    Object copy = object_make(prototype, glms_scale_uni(transform, scale));
    // A little darker, and a little towards red or blue.
    float shade = 255 * (1 - type->variety * hash_unit(dice, 0, DRAW_SHADE));
    float warmth = type->variety * (2 * hash_unit(dice, 0, DRAW_WARMTH) - 1);
    copy.tint = (Colour){(uint8_t)(shade * (1 + fminf(warmth, 0))), (uint8_t)shade,
                         (uint8_t)(shade * (1 - fmaxf(warmth, 0))), 255};
    return copy;
}

// Up to half of `room` each way.
static vec3s strayed(vec3s place, float room, uint32_t dice) {
    place.x += room * (hash_unit(dice, 0, DRAW_X) - 0.5f);
    place.z += room * (hash_unit(dice, 0, DRAW_Z) - 0.5f);
    return place;
}

bool spawn_on(World *world, const Habitats *habitats, Layer layer, Site site, Cell ground,
              uint32_t seed, GError **error) {
    uint32_t dice = hash_at(~seed, ground.x, ground.z);
    const GArray *candidates = habitats->candidates[layer];
    for (guint i = candidates->len; i-- > 0;) {
        TypeId id = g_array_index(candidates, TypeId, i);
        const Habitat *habitat = &types_get(habitats->types, id)->habitat;
        if (!habitat_accepts(habitat, site) || hash_unit(dice, id, DRAW_CHANCE) >= habitat->density)
            continue;
        vec3s foot = glms_vec3_add(cell_corner(ground), (vec3s){{0.5f, 1, 0.5f}});
        Object prop = spawn_copy(habitats->types, id, strayed(foot, 0.5f, dice), dice);
        return world_add_prop(world, &prop, error);
    }
    return true;
}

bool spawn_forest(World *world, TypeId prototype, int count, uint32_t seed, GError **error) {
    Intrinsic intrinsic = flyweights_of(&world->flyweights, prototype);
    vec3s size = glms_vec3_sub(intrinsic.mesh->max, intrinsic.mesh->min);
    float spacing = 1.25f * intrinsic.type->scale.max * fmaxf(0.3f, fmaxf(size.x, size.z));
    int side = (int)ceil(sqrt(count));
    bool ok = check_memory(vector_reserve(&world->props, count), error);
    for (int i = 0; ok && i < count; i++) {
        uint32_t dice = hash_at(seed, i, 0);
        vec3s foot = glms_vec3_scale(cell_corner((Cell){i % side, 0, i / side}), spacing);
        Object prop = spawn_copy(&world->flyweights.types, prototype,
                                 strayed(foot, 0.6f * spacing, dice), dice);
        if (count == 1) // the user's mesh as they made it, facing the way that it did
            prop = object_make(prototype,
                               glms_scale_uni(glms_mat4_identity(), intrinsic.type->scale.max));
        ok = world_add_prop(world, &prop, error);
    }
    return ok;
}
