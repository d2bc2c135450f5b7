#include "generate/cubes.h"

#include "base/hash.h"
#include "world/spin.h"

// Room for a unit cube to turn (the square root of 3), and some to stray from the lattice.
static const float SPACING = 2.5f, STRAY = 0.7f;

enum { DRAW_STRAY, DRAW_AXIS = 3, DRAW_PHASE = 6, DRAW_RATE, DRAW_TYPE };

// Each part from -0.5 to 0.5.
static vec3s random_vector(uint32_t seed, int index, int draw) {
    return (vec3s){{hash_unit(seed, index, draw) - 0.5f, hash_unit(seed, index, draw + 1) - 0.5f,
                    hash_unit(seed, index, draw + 2) - 0.5f}};
}

// A sunflower's spiral in each of several storeys: even at any count, and no two cubes touch.
static vec3s lattice_point(int index, int count) {
    static const double GOLDEN_ANGLE = 2.399963229728653, NEAREST_NEIGHBOUR = 1.6;
    int storeys = MAX(1, (int)(cbrt(count) / 2.5));
    int storey = index % storeys, floret = index / storeys + count / storeys / 6;
    double radius = SPACING / NEAREST_NEIGHBOUR * sqrt(floret + 0.5);
    double angle = floret * GOLDEN_ANGLE + storey;
    return (vec3s){
        {(float)(radius * cos(angle)), SPACING * (float)storey, (float)(radius * sin(angle))}};
}

static bool add_cube(World *world, int index, int count, uint32_t seed, TypeId type,
                     GError **error) {
    vec3s place = glms_vec3_muladds(random_vector(seed, index, DRAW_STRAY), STRAY / sqrtf(3),
                                    lattice_point(index, count));
    VECTOR_AT(&world->spins, Spin, index) = (Spin){
        .axis = glms_vec3_normalize(random_vector(seed, index, DRAW_AXIS)),
        .phase = hash_unit(seed, index, DRAW_PHASE) * 2 * GLM_PIf,
        .radians_per_second = 0.4f + 1.2f * hash_unit(seed, index, DRAW_RATE),
    };
    Object cube = object_make(type, glms_translate_make(place));
    return world_add_prop(world, &cube, error);
}

bool cubes_generate(World *world, int count, uint32_t seed, GError **error) {
    const Types *types = &world->flyweights.types;
    g_autoptr(GArray) cube_types = g_array_new(false, false, sizeof(TypeId));
    for (size_t next = TYPE_AIR + 1; next < types_count(types); next++) {
        TypeId id = (TypeId)next;
        if (types_get(types, id)->solid && types_get(types, id)->mesh.index == MESH_CUBE.index)
            g_array_append_val(cube_types, id);
    }
    if (cube_types->len == 0)
        return fail(error, BAD_INPUT, "no terrain type is a solid cube");
    if (!check_memory(vector_reserve(&world->props, count) && vector_resize(&world->spins, count),
                      error))
        return false;
    for (int i = 0; i < count; i++) {
        guint pick = hash_at(seed, i, DRAW_TYPE) % cube_types->len;
        if (!add_cube(world, i, count, seed, g_array_index(cube_types, TypeId, pick), error))
            return false;
    }
    spin_props(world, 0);
    return true;
}
