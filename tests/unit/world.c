// Tests of the registries, and of operations on a whole world.
#include "support/worlds.h"
#include "world/crop.h"
#include "world/spin.h"

static void test_a_recoloured_material_is_not_shared_as_its_old_colour(void) {
    const Colour red = {255, 0, 0, 255};
    g_autoptr(World) world = world_new();
    Materials *materials = &world->flyweights.materials;
    MaterialId first, second, third;
    g_assert_true(materials_find_or_add(materials, WHITE, TEXTURE_BLANK, &first, NULL));
    materials_recolour(materials, first, red);
    g_assert_true(materials_find_or_add(materials, WHITE, TEXTURE_BLANK, &second, NULL));
    g_assert_true(materials_find_or_add(materials, WHITE, TEXTURE_BLANK, &third, NULL));
    g_assert_cmpint(colour_distance(materials_get(materials, first)->colour, red), ==, 0);
    g_assert_cmpint(colour_distance(materials_get(materials, second)->colour, WHITE), ==, 0);
    g_assert_cmpint(second.index, ==, third.index);
}

static void test_only_types_that_cells_have_must_be_cubes(void) {
    g_autoptr(World) world = world_new();
    g_autoptr(GError) error = NULL;
    Flyweights *flyweights = &world->flyweights;
    TypeId stone, sign;
    flyweights_define(flyweights, "stone", MESH_CUBE, WHITE, TEXTURE_BLANK, &stone, NULL);
    flyweights_define(flyweights, "sign", MESH_QUAD, WHITE, TEXTURE_BLANK, &sign, NULL);
    world_set(world, (Cell){1, 2, 3}, sign, NULL);
    g_assert_false(world_finish_loading(world, &error));
    assert_failed(error, BAD_INPUT, "type 'sign' fills cells");
    world_set(world, (Cell){1, 2, 3}, stone, NULL); // The chunk's palette still lists the sign.
    g_assert_true(world_finish_loading(world, NULL));
}

static void test_cropped_props_keep_their_spins(void) {
    g_autoptr(World) whole = open_world("cubes:500", 1), cropped = open_world("cubes:500", 1);
    world_crop(cropped, 0.7f);
    g_assert_true(cropped->props.count > 0 && cropped->props.count < 500);
    g_assert_cmpuint(cropped->spins.count, ==, cropped->props.count);
    spin_props(whole, 3);
    spin_props(cropped, 3);
    size_t matched = 0;
    for (size_t i = 0; i < whole->props.count && matched < cropped->props.count; i++)
        matched += glms_vec4_eqv(world_prop(whole, i)->world_from_model[0],
                                 world_prop(cropped, matched)->world_from_model[0]);
    g_assert_cmpuint(matched, ==, cropped->props.count);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/materials/recoloured",
                    test_a_recoloured_material_is_not_shared_as_its_old_colour);
    g_test_add_func("/world/cube-types", test_only_types_that_cells_have_must_be_cubes);
    g_test_add_func("/world/crop", test_cropped_props_keep_their_spins);
    return g_test_run();
}
