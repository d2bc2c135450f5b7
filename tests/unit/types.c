#include "io/image.h"
#include "io/type_file.h"
#include "support/worlds.h"

// Takes the JSON with ' for ", to spare the backslashes.
static LoadedWorld *open_with_types(const char *json, GError **error) {
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    g_autofree char *path = scratch_file("my typ\u00e9s.JSON", text, -1);
    return source_load(&(WorldSource){.name = "terrain:64", .types_path = path}, error);
}

static void test_records_are_shared(void) {
    g_autoptr(World) world = open_world("cubes:1", 0);
    Intrinsic grass = flyweights_get(&world->flyweights, type_named(world, "grass"));
    Intrinsic moss = flyweights_get(&world->flyweights, type_named(world, "moss"));
    g_assert_true(grass.mesh == moss.mesh && grass.texture == moss.texture);
    g_assert_true(grass.material != moss.material);
    MaterialId again;
    materials_find_or_add(&world->flyweights.materials, grass.material->colour,
                          grass.material->texture, &again, NULL);
    g_assert_cmpuint(again.index, ==, grass.type->material.index);
}

static void test_a_new_type_needs_no_code(void) {
    g_autofree char *png = scratch_file("art/lava.png", "", 0);
    const Colour pixels[6] = {{200, 0, 0, 255}, {100, 0, 0, 255}, WHITE,
                              {40, 0, 0, 255},  {60, 0, 0, 255},  WHITE};
    g_assert_true(image_write_png(png, pixels, 3, 2, NULL));
    g_autoptr(GError) error = NULL;
    g_autoptr(LoadedWorld) loaded =
        open_with_types("\xef\xbb\xbf{'types': [\r\n{'name': 'lava', "
                        "'colour': '#FF8000', 'texture': 'art/lava.png',"
                        "'liquid': true, 'solid': false, 'movement_cost': "
                        "2.5, 'habitat': {'layer': 'water'}}]}\r\n",
                        &error);
    g_assert_no_error(error);
    TypeId id = world_get(loaded->world, (Cell){0, 2, 0});
    g_assert_cmpuint(id, ==, type_named(loaded->world, "lava"));
    Intrinsic lava = flyweights_get(&loaded->world->flyweights, id);
    g_assert_true(lava.type->liquid && !lava.type->solid && lava.type->movement_cost == 2.5f);
    g_assert_cmpint(lava.material->colour.g, ==, 128);
    g_assert_cmpint(lava.texture->last_level, ==, 1);
    g_assert_cmpint(lava.texture->strip[3].r, ==, 100); // the second level follows the first
}

static void test_prototypes(void) {
    g_autoptr(GError) error = NULL;
    g_autoptr(LoadedWorld) loaded = open_with_types(
        "{'types': [{'name': 'sapling', 'prototype': 'fir', 'scale': 0.5, 'habitat': {'density': "
        "0.02}},"
        "{'name': 'fir', 'prototype': 'pine', 'movement_cost': 9, 'habitat': {'layer': 'scatter',"
        "'height': [0, 1], 'patch': [0, 1], 'density': 0.05}}, {'name': 'grass', 'colour': "
        "'#ff0000'}]}",
        &error);
    g_assert_no_error(error);
    Intrinsic sapling =
        flyweights_get(&loaded->world->flyweights, type_named(loaded->world, "sapling"));
    Intrinsic pine = flyweights_get(&loaded->world->flyweights, type_named(loaded->world, "pine"));
    g_assert_true(sapling.mesh == pine.mesh && sapling.material == pine.material);
    g_assert_true(sapling.type->movement_cost == 9 && sapling.type->scale.max == 0.5f);
    g_assert_cmpint(sapling.type->habitat.layer, ==, LAYER_SCATTER);
    g_assert_cmpuint(loaded->world->props.count, >, 20);
    for (size_t i = 0; i < loaded->world->props.count; i++) {
        Cell foot = cell_at_point(object_position(&VECTOR_AT(&loaded->world->props, Object, i)));
        g_assert_true(world_get(loaded->world, foot) == TYPE_AIR &&
                      world_get(loaded->world, cell_step(foot, facing_axes[DOWN].normal, 1)));
    }
    // An override changes only what it states.
    Intrinsic grass =
        flyweights_get(&loaded->world->flyweights, type_named(loaded->world, "grass"));
    g_assert_true(grass.material->colour.r == 255 && grass.texture->width == 16);
    g_assert_cmpint(grass.type->habitat.layer, ==, LAYER_SURFACE);

    g_assert_null(open_with_types("{'types': [{'name': 'stone', 'mesh': 'oak'}]}", &error));
    assert_failed(error, BAD_INPUT, "its mesh must be the cube");
}

static void test_a_huge_texture_is_halved(void) {
    g_autoptr(World) world = world_new();
    g_autofree Colour *pixels = g_new(Colour, 9001 * 3);
    for (int i = 0; i < 9001 * 3; i++)
        pixels[i] = (Colour){i % 9001 < 4500 ? 10 : 200, 0, 0, 255};
    TextureId id;
    g_assert_true(textures_add(&world->flyweights.textures, "long", pixels, 9001, 3, &id, NULL));
    const Texture *texture = textures_get(&world->flyweights.textures, id);
    g_assert_true(texture->width == 2251 && texture->height == 1);
    g_assert_true(texture->strip[0].r == 10 && texture->strip[2250].r == 200);
}

static void test_mistakes_are_placed(void) {
    static const char *const cases[][2] = {
        {"{'types': [\n  {'name': oops}]}", "JSON:2:12: this is not valid JSON"},
        {"{'types': [", "cut off"},
        {"[]", "no \"types\" list"},
        {"{'format': 2, 'types': []}", "only \"format\": 1"},
        {"{'types': [{'name': 'a'}, {}]}", "type 2 has no \"name\""},
        {"{'types': [{'name': 'a', 'color': 1}]}", "type 1 ('a'): unknown key 'color'"},
        {"{'types': [{'name': 'a', 'colour': '#12345'}]}", "colour: expected a colour"},
        {"{'types': [{'name': 'a', 'solid': 1}]}", "solid: expected true or false"},
        {"{'types': [{'name': 'a', 'movement_cost': 0}]}", "movement_cost: expected"},
        {"{'types': [{'name': 'a', 'texture': 'gone.png'}]}", "gone.png: No such file"},
        {"{'types': [{'name': 'a', 'texture': 'my typ\u00e9s.JSON'}]}", "not a whole PNG"},
        {"{'types': [{'name': 'a', 'habitat': {'slope': [2, 1]}}]}", "habitat: slope: expected"},
        {"{'types': [{'name': 'a', 'habitat': {'layer': 'sky'}}]}", "layer: expected one of"},
        {"{'types': [{'name': 'a', 'prototype': 'b'}]}", "type 1 ('a'): unknown prototype 'b'"},
        {"{'types': [{'name': 'a', 'prototype': 'pnie'}]}", "did you mean 'pine'?"},
        {"{'types': [{'name': 'x', 'prototype': 'a'}, {'name': 'a', 'prototype': 'b'},"
         "{'name': 'b', 'prototype': 'a'}]}",
         "type 2 ('a'): its prototypes go round in a cycle: a -> b -> a"},
        {"{'types': [{'name': 'a'}, {'name': 'a'}]}", "type 2 ('a'): an earlier type"},
        {"{'types': [{'name': 'a', 'mesh': 'teapot'}]}", "mesh: unknown mesh 'teapot'"},
        {"{'types': [{'name': 'a', 'scale': [0, 1]}]}", "scale: expected"},
        {"\xff\xfe{", "not UTF-8"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(open_with_types(cases[i][0], &error));
        assert_failed(error, BAD_INPUT, cases[i][1]);
        assert_failed(error, BAD_INPUT, "my typ\u00e9s.JSON");
    }
}

static void test_a_type_that_changes_nothing_is_noted(void) {
    g_autoptr(LoadedWorld) loaded =
        open_with_types("{'fromat': 1, 'types': [{'name': 'Gras', 'colour': '#ff0000'}, {'name': "
                        "'sand', 'colour': '#ff0000'},"
                        "{'name': 'base'}, {'name': 'ash', 'prototype': 'base', 'habitat': {}}]}",
                        NULL);
    g_assert_cmpuint(loaded->notes->len, ==, 2);
    g_assert_true(
        g_pattern_match_simple("*no type 'Gras'*did you mean 'grass'?", loaded->notes->pdata[0]));
    g_assert_nonnull(strstr(loaded->notes->pdata[1], "'fromat' is ignored"));

    // A habitat places nothing in a world that comes from a file.
    g_autofree char *path =
        scratch_file("late.json", "{\"types\": [{\"name\": \"snwo\", \"habitat\": {}}]}", -1);
    g_assert_true(type_file_load(loaded, path, NULL));
    g_assert_nonnull(strstr(loaded->notes->pdata[2], "did you mean 'snow'?"));
}

static void test_keys_without_effect_are_noted(void) {
    static const char *const cases[][2] = {
        {"{'name': 'lava', 'habitat': {'layer': 'prop'}}", "'lava' appears nowhere"},
        {"{'name': 'lava', 'habitat': {'height': [5, 9]}}", "'lava' appears nowhere"},
        {"{'name': 'grass', 'scale': 3}", "only to props"},
        {"{'name': 'ash', 'habitat': {'density': 0.5}}", "only to props"},
        {"{'name': 'grass', 'colour': '#000000', 'colour': '#ffffff'}", "'colour' twice"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *json = g_strdup_printf("{'types': [%s]}", cases[i][0]);
        g_autoptr(LoadedWorld) loaded = open_with_types(json, NULL);
        g_assert_cmpuint(loaded->notes->len, ==, 1);
        g_assert_nonnull(strstr(loaded->notes->pdata[0], cases[i][1]));
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/types/records-are-shared", test_records_are_shared);
    g_test_add_func("/types/a-new-type-needs-no-code", test_a_new_type_needs_no_code);
    g_test_add_func("/types/mistakes-are-placed", test_mistakes_are_placed);
    g_test_add_func("/types/prototypes", test_prototypes);
    g_test_add_func("/types/a-huge-texture-is-halved", test_a_huge_texture_is_halved);
    g_test_add_func("/types/unused-types", test_a_type_that_changes_nothing_is_noted);
    g_test_add_func("/types/keys-without-effect", test_keys_without_effect_are_noted);
    return g_test_run();
}
