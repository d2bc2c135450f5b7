#include "io/vox/vox.h"
#include "support/vox_writer.h"
#include "support/worlds.h"

#include <stdio.h>

static bool load_cells(LoadedWorld *loaded, const uint8_t *data, size_t size, GError **error) {
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    return vox_load_cells(loaded, bytes, NULL, error);
}

static LoadedWorld *load(const GByteArray *file) {
    LoadedWorld *loaded = loaded_world_new(world_new());
    g_autoptr(GError) error = NULL;
    load_cells(loaded, file->data, file->len, &error);
    g_assert_no_error(error);
    return loaded;
}

static void assert_refused(GByteArray *file, const char *words) {
    g_autoptr(LoadedWorld) loaded = loaded_world_new(world_new());
    g_autoptr(GError) error = NULL;
    g_assert_false(load_cells(loaded, file->data, file->len, &error));
    assert_failed(error, BAD_INPUT, words);
    g_assert_cmpuint(loaded->world->chunks.count, ==, 0);
    g_byte_array_unref(file);
}

static uint32_t colour_at(const World *world, int x, int y, int z) {
    TypeId type = world_get(world, (Cell){x, y, z});
    g_assert_cmpuint(type, !=, TYPE_AIR);
    Colour colour = flyweights_get(&world->flyweights, type).material->colour;
    return colour.r << 16 | colour.g << 8 | colour.b;
}

static GByteArray *with_a_voxel(void) {
    GByteArray *file = vox_begin();
    vox_model(file, 1, 1, 1, (uint8_t[]){0, 0, 0, 1}, 1);
    return file;
}

static void test_axes_and_palette(void) {
    g_autoptr(GByteArray) file = vox_begin();
    vox_model(file, 2, 2, 2, (uint8_t[]){1, 0, 0, 216, 0, 1, 0, 226, 0, 0, 1, 236, 0, 0, 0, 8}, 4);
    vox_model(file, 1, 1, 1, (uint8_t[]){0, 0, 0, 1}, 1); // a second frame, which is left out
    vox_chunk(file, "WHAT", "unknown", 7);
    g_autoptr(LoadedWorld) plain = load(file);
    g_assert_cmpuint(world_count_cells(plain->world), ==, 4);
    g_assert_cmphex(colour_at(plain->world, -1, -1, 0), ==, 0xffcccc);
    g_assert_cmphex(colour_at(plain->world, 0, -1, 0), ==, 0xee0000);   // the file's x is x
    g_assert_cmphex(colour_at(plain->world, -1, -1, -1), ==, 0x00ee00); // its y is -z
    g_assert_cmphex(colour_at(plain->world, -1, 0, 0), ==, 0x0000ee);   // its z is y

    Colour palette[256] = {[7] = {1, 2, 3, 0}};
    vox_chunk(file, "RGBA", palette, sizeof palette);
    vox_described(file, "MATL", 8, DICT("_type", "_glass"));
    g_autoptr(LoadedWorld) painted = load(file);
    g_assert_cmphex(colour_at(painted->world, -1, -1, 0), ==, 0x010203);
    g_assert_cmpuint(plain->notes->len, ==, 1);
    g_assert_cmpstr(plain->notes->pdata[0], ==,
                    "left out the unknown chunks WHAT, animation frames after the first");
    g_assert_cmpuint(painted->notes->len, ==, 2);
    g_assert_nonnull(strstr(painted->notes->pdata[1], "glass"));
}

static vec3s turned(int bits, vec3s v) {
    int first = bits & 3, second = bits >> 2 & 3;
    return (vec3s){{v.raw[first] * (bits & 16 ? -1 : 1), v.raw[second] * (bits & 32 ? -1 : 1),
                    v.raw[3 - first - second] * (bits & 64 ? -1 : 1)}};
}

// All 48 turns and mirrors, nested in each other, against the formula in floating point.
static void test_nested_transforms(void) {
    static const int orders[6] = {4, 8, 1, 9, 2, 6};
    for (int i = 0; i < 48 * 48; i += 5) {
        int outer = orders[i % 6] | i / 6 % 8 << 4, inner = orders[i / 48 % 6] | i / 288 << 4;
        char outer_text[8], inner_text[8];
        snprintf(outer_text, sizeof outer_text, "%d", outer);
        snprintf(inner_text, sizeof inner_text, "%d", inner);
        g_autoptr(GByteArray) file = vox_begin();
        vox_model(file, 5, 4, 7, (uint8_t[]){4, 1, 2, 1}, 1);
        vox_transform(file, 0, NULL, 1, -1, DICT("_r", outer_text, "_t", "-40 3 9"));
        vox_group(file, 1, (int[]){2}, 1);
        vox_transform(file, 2, NULL, 3, 0, DICT("_t", "7 -100 0", "_r", inner_text));
        vox_shape(file, 3, 0);
        vec3s at = turned(inner, (vec3s){{4.5f - 2, 1.5f - 2, 2.5f - 3}});
        at = turned(outer, glms_vec3_add(at, (vec3s){{7, -100, 0}}));
        at = glms_vec3_add(at, (vec3s){{-40, 3, 9}});
        g_autoptr(LoadedWorld) loaded = load(file);
        g_assert_cmpuint(world_get(loaded->world, cell_at_point((vec3s){{at.x, at.z, -at.y}})), !=,
                         TYPE_AIR);

        // As an instance of its model, the voxel fills the same cell.
        g_autoptr(GBytes) bytes = g_bytes_new_static(file->data, file->len);
        g_autoptr(LoadedWorld) models = loaded_world_new(world_new());
        g_assert_true(vox_load_models(models, bytes, NULL, NULL) &&
                      world_finish_loading(models->world, NULL));
        g_assert_true(glms_vec3_eqv(world_box(models->world).min, world_box(loaded->world).min));
        g_assert_true(glms_vec3_eqv(world_box(models->world).max, world_box(loaded->world).max));
    }
}

static GByteArray *scene(void) {
    GByteArray *file = with_a_voxel();
    vox_transform(file, 0, NULL, 1, -1, NULL);
    vox_group(file, 1, (int[]){2, 3, 4, 5}, 4);
    vox_transform(file, 2, NULL, 9, 0, DICT("_t", "0 0 0"));
    vox_transform(file, 3, NULL, 9, 7, DICT("_t", "2 0 0"));
    vox_transform(file, 4, DICT("_hidden", "1"), 6, 0, NULL);
    vox_transform(file, 5, NULL, 6, 1, NULL);
    vox_group(file, 6, (int[]){7}, 1);
    vox_transform(file, 7, DICT("_hidden", "0"), 9, 0, DICT("_t", "9 0 0"));
    vox_shape(file, 9, 0);
    vox_described(file, "LAYR", 0, DICT("_hidden", "0"));
    vox_described(file, "LAYR", 1, DICT("_name", "props", "_hidden", "1"));
    return file;
}

static void test_shapes_are_shared_and_hiding_is_inherited(void) {
    g_autoptr(GByteArray) file = scene();
    g_autoptr(LoadedWorld) loaded = load(file);
    g_assert_cmpuint(world_count_cells(loaded->world), ==, 2);
    g_assert_cmpint(box_size(world_box(loaded->world)).x, ==, 3);
    g_assert_cmpstr(loaded->notes->pdata[0], ==, "left out hidden objects, hidden layers");
}

static void test_a_model_that_is_never_placed(void) {
    g_autoptr(GByteArray) file = with_a_voxel();
    vox_model(file, 1, 1, 1, (uint8_t[]){0, 0, 0, 1}, 1);
    vox_transform(file, 0, NULL, 1, -1, NULL);
    vox_shape(file, 1, 0);
    g_autoptr(LoadedWorld) loaded = load(file);
    g_assert_cmpuint(loaded->notes->len, ==, 1);
    g_assert_cmpstr(loaded->notes->pdata[0], ==, "left out models that the scene does not place");
}

static void test_models_in_unknown_chunks(void) {
    for (int with_graph = 0; with_graph < 2; with_graph++) {
        GByteArray *file = vox_begin();
        vox_chunk(file, "TDCZ", "data", 4);
        if (with_graph)
            vox_shape(file, 0, 0);
        assert_refused(file, "unknown chunks, which cannot be read: TDCZ");
    }
}

static void test_bad_graphs(void) {
    GByteArray *file = with_a_voxel();
    vox_transform(file, 0, NULL, 1, -1, NULL);
    vox_group(file, 1, (int[]){0}, 1);
    assert_refused(file, "loops");

    file = with_a_voxel();
    for (int id = 0; id < 60; id++)
        vox_group(file, id, (int[]){id + 1, id + 1}, 2);
    vox_shape(file, 60, 0);
    assert_refused(file, "a million nodes");

    file = with_a_voxel();
    for (int id = 0; id < 300; id++)
        vox_transform(file, id, NULL, id + 1, -1, NULL);
    assert_refused(file, "nested past");

    static const char *const cases[][3] = {{"_t", "0 20000 0", "past the limit"},
                                           {"_t", "1 2", "three whole numbers"},
                                           {"_r", "5", "not a rotation"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        file = with_a_voxel();
        vox_transform(file, 0, NULL, 1, -1, DICT(cases[i][0], cases[i][1]));
        vox_shape(file, 1, 0);
        assert_refused(file, cases[i][2]);
    }

    file = with_a_voxel();
    vox_shape(file, 0, 1);
    assert_refused(file, "model 1");

    // A few kilobytes that scatter one voxel over 2^17 chunks.
    file = with_a_voxel();
    for (int level = 0; level < 17; level++) {
        char move[32];
        int step = 32 << level / 2;
        snprintf(move, sizeof move, "%d %d %d", level < 12 && level % 2 == 0 ? step : 0,
                 level < 12 && level % 2 ? step : 0, level < 12 ? 0 : 32 << (level - 12));
        vox_group(file, 2 * level, (int[]){2 * level + 1, 2 * level + 2}, 2);
        vox_transform(file, 2 * level + 1, NULL, 2 * level + 2, -1, DICT("_t", move));
    }
    vox_shape(file, 34, 0);
    assert_refused(file, "65,536 chunks");
    assert_refused(vox_begin(), "no visible voxels");
}

static void test_every_cut_is_refused(void) {
    g_autoptr(GByteArray) file = scene();
    for (guint length = 4; length < file->len; length++)
        assert_refused(g_byte_array_new_take(g_memdup2(file->data, length), length), "cut off");
}

static void test_damage_loads_or_is_refused(void) {
    g_autoptr(GByteArray) file = scene();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int accepted = 0;
    for (int i = 0; i < 4000; i++) {
        g_autofree uint8_t *data = g_memdup2(file->data, file->len);
        for (int hits = 0; hits <= i % 3; hits++)
            data[g_rand_int_range(random, 0, file->len)] = g_rand_int(random) >> (i % 2 ? 24 : 29);
        g_autoptr(LoadedWorld) loaded = loaded_world_new(world_new());
        g_autoptr(GError) error = NULL;
        bool ok = load_cells(loaded, data, file->len, &error);
        g_assert_true(ok ? world_count_cells(loaded->world) > 0 : error_status(error) == BAD_INPUT);
        accepted += ok;
    }
    g_assert_true(accepted > 0 && accepted < 4000);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/vox/axes-and-palette", test_axes_and_palette);
    g_test_add_func("/vox/nested-transforms", test_nested_transforms);
    g_test_add_func("/vox/sharing-and-hiding", test_shapes_are_shared_and_hiding_is_inherited);
    g_test_add_func("/vox/bad-graphs", test_bad_graphs);
    g_test_add_func("/vox/every-cut-is-refused", test_every_cut_is_refused);
    g_test_add_func("/vox/damage-loads-or-is-refused", test_damage_loads_or_is_refused);
    g_test_add_func("/vox/models-in-unknown-chunks", test_models_in_unknown_chunks);
    g_test_add_func("/vox/unplaced-model", test_a_model_that_is_never_placed);
    return g_test_run();
}
