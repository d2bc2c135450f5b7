#include "generate/cubes.h"

#include "base/hash.h"
#include "world/spin.h"

// A rotating unit cube needs a space sqrt(3) wide. The rest of the spacing allows a random offset.
static const float SPACING = 2.5f, JITTER = 0.7f;

// Each random property of a cube passes its own number to the hash. A vector uses three numbers.
enum { RANDOM_JITTER, RANDOM_AXIS = 3, RANDOM_PHASE = 6, RANDOM_SPEED, RANDOM_TYPE };

// Each component is between -0.5 and 0.5.
static vec3s random_vector(uint32_t seed, int index, int stream) {
    return (vec3s){{hash_unit(seed, index, stream) - 0.5f,
                    hash_unit(seed, index, stream + 1) - 0.5f,
                    hash_unit(seed, index, stream + 2) - 0.5f}};
}

// Each level of the ring is a golden-angle spiral, which spreads any number of points evenly.
static vec3s spiral_point(int index, int count) {
    static const double GOLDEN_ANGLE = 2.399963229728653, NEAREST_NEIGHBOUR = 1.6;
    // Without the small addition, cbrt(27000) would be 30 on some systems and 29.99... on others.
    int levels = MAX(1, (int)(cbrt(count + 0.01) / 2.5));
    int level = index % levels, number = index / levels + count / levels / 6;
    double radius = SPACING / NEAREST_NEIGHBOUR * sqrt(number + 0.5);
    double angle = number * GOLDEN_ANGLE + level;
    return (vec3s){
        {(float)(radius * cos(angle)), SPACING * (float)level, (float)(radius * sin(angle))}};
}

static bool add_cube(World *world, int index, int count, uint32_t seed, TypeId type,
                     GError **error) {
    vec3s position = glms_vec3_muladds(random_vector(seed, index, RANDOM_JITTER), JITTER / sqrtf(3),
                                       spiral_point(index, count));
    VECTOR_AT(&world->spins, Spin, index) = (Spin){
        .axis = glms_vec3_normalize(random_vector(seed, index, RANDOM_AXIS)),
        .phase = hash_unit(seed, index, RANDOM_PHASE) * 2 * GLM_PIf,
        .radians_per_second = 0.4f + 1.2f * hash_unit(seed, index, RANDOM_SPEED),
    };
    Object cube = object_make(type, glms_translate_make(position));
    return world_add_prop(world, &cube, error);
}

bool cubes_generate(World *world, int count, uint32_t seed, GError **error) {
    const Types *types = &world->flyweights.types;
    g_autofree TypeId *cube_types = g_new(TypeId, types_count(types));
    uint32_t type_count = 0;
    for (size_t id = TYPE_AIR + 1; id < types_count(types); id++) {
        const TerrainType *type = types_get(types, (TypeId)id);
        if (type->solid && type->mesh.index == MESH_CUBE.index)
            cube_types[type_count++] = (TypeId)id;
    }
    if (type_count == 0)
        return fail(error, BAD_INPUT, "this world needs a terrain type that is a solid cube");
    if (!check_memory(vector_reserve(&world->props, count) && vector_resize(&world->spins, count),
                      error))
        return false;
    for (int i = 0; i < count; i++) {
        TypeId type = cube_types[hash_at(seed, i, RANDOM_TYPE) % type_count];
        if (!add_cube(world, i, count, seed, type, error))
            return false;
    }
    spin_props(world, 0);
    return true;
}
