#include "support/worlds.h"
#include "world/spin.h"

enum { SIDE = 128, SKY_HIGH = 64 };

static size_t count_differences(const World *a, const World *b) {
    size_t count = 0;
    for (int i = 0; i < SIDE * SIDE * SKY_HIGH; i++) {
        Cell cell = {i % SIDE, i / SIDE / SIDE, i / SIDE % SIDE};
        count += world_get(a, cell) != world_get(b, cell);
    }
    return count;
}

static void test_the_seed_decides(void) {
    WorldSource source = {.name = "terrain:128", .seed = 7, .threads = 1};
    g_autoptr(World) alone = source_open(&source, NULL);
    source.threads = 5;
    g_autoptr(World) together = source_open(&source, NULL);
    source.seed += 256;
    g_autoptr(World) other = source_open(&source, NULL);
    g_assert_cmpuint(count_differences(alone, together), ==, 0);
    g_assert_cmpuint(count_differences(alone, other), >, 10000);
}

// Returns the height of the water in a column, or 0 if the column has no water.
static int water_level(const World *world, int x, int z) {
    for (int y = SKY_HIGH; y >= 0; y--)
        if (types_get(&world->flyweights.types, world_get(world, (Cell){x, y, z}))->liquid)
            return y + 1;
    return 0;
}

// A flood fill starts in the sea and never goes downhill. It must reach every river cell.
static void assert_rivers_run_to_the_sea(const World *world) {
    static int levels[SIDE * SIDE], queue[SIDE * SIDE];
    bool reached[SIDE * SIDE] = {true};
    for (int i = 0; i < SIDE * SIDE; i++)
        levels[i] = water_level(world, i % SIDE, i / SIDE);
    queue[0] = 0;
    for (int head = 0, tail = 1; head < tail; head++)
        for (int step = 0; step < 9; step++) {
            int x = queue[head] % SIDE + step % 3 - 1, z = queue[head] / SIDE + step / 3 - 1;
            int next = z * SIDE + x;
            if (x < 0 || z < 0 || x >= SIDE || z >= SIDE || reached[next] ||
                levels[next] < levels[queue[head]])
                continue;
            reached[next] = true;
            queue[tail++] = next;
        }
    int river = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        if (levels[i] > levels[0]) {
            g_assert_true(reached[i]);
            river++;
        }
    g_assert_cmpint(levels[0], >, 0);
    g_assert_cmpint(river, >, 0);
}

static void test_every_island_has_everything(void) {
    static const char *const wanted[] = {"grass", "sand", "stone", "snow", "water", "trunk"};
    for (uint32_t seed = 0; seed < 10; seed++) {
        g_autoptr(World) world = open_world("terrain:128", seed);
        bool used[CELL_TYPE_LIMIT] = {0};
        for (size_t slot = 0; slot < world->chunks.count; slot++)
            chunk_mark_types(world_chunk(world, slot), used);
        for (size_t i = 0; i < G_N_ELEMENTS(wanted); i++)
            g_assert_true(used[type_named(world, wanted[i])]);
        assert_rivers_run_to_the_sea(world);
    }
}

static void test_any_size_and_height(void) {
    static const int sides[] = {1, 2, 3, 7, 31, 32, 33, 100, 300}, heights[] = {1, 2, 9, 200};
    for (size_t i = 0; i < G_N_ELEMENTS(sides) * G_N_ELEMENTS(heights); i++) {
        int side = sides[i / G_N_ELEMENTS(heights)], height = heights[i % G_N_ELEMENTS(heights)];
        g_autofree char *name = g_strdup_printf("terrain:%d", side);
        g_autoptr(World) world = source_open(&(WorldSource){.name = name, .height = height}, NULL);
        vec3s size = box_size(world_box(world));
        g_assert_cmpint(size.x, ==, side);
        g_assert_cmpint(size.z, ==, side);
        g_assert_cmpint(size.y, <=, height + 9);
    }
}

static void test_cubes_have_the_same_levels_on_every_system(void) {
    g_autoptr(World) world = open_world("cubes:3375", 3); // 15 cubed, which gives 6 levels
    g_assert_cmpfloat(object_position(world_prop(world, 5)).y, >, 12);
    g_assert_cmpfloat(object_position(world_prop(world, 6)).y, <, 1);
}

static void test_cubes_spin_apart(void) {
    g_autoptr(World) world = open_world("cubes:1000", 3);
    g_assert_cmpuint(world->props.count, ==, 1000);
    const Object *cubes = world->props.items;
    g_autofree Object *before = g_memdup2(cubes, 1000 * sizeof(Object));
    g_assert_true(spin_props(world, 0.5));
    for (size_t i = 0; i < 1000; i++) {
        g_assert_true(glms_vec3_eqv(object_position(&cubes[i]), object_position(&before[i])));
        g_assert_false(glms_vec4_eqv(cubes[i].world_from_model[0], before[i].world_from_model[0]));
        for (size_t other = 0; other < i; other++)
            g_assert_cmpfloat(
                glms_vec3_distance(object_position(&cubes[i]), object_position(&cubes[other])), >,
                sqrtf(3));
    }
}

static void test_tiles(void) {
    g_autoptr(World) world = open_world("tiles:64", 1);
    g_assert_cmpuint(world_count_cells(world), ==, 64 * 64);
    bool used[CELL_TYPE_LIMIT] = {0};
    for (size_t slot = 0; slot < world->chunks.count; slot++)
        chunk_mark_types(world_chunk(world, slot), used);
    g_assert_true(used[type_named(world, "grass tile")] && used[type_named(world, "hill tile")] &&
                  used[type_named(world, "river tile")]);
    size_t runs = 1, retinted = 0;
    for (const Object *prop = (const Object *)world->props.items + 1;
         prop < (const Object *)world->props.items + world->props.count; prop++) {
        runs += flyweights_get(&world->flyweights, prop->type).mesh !=
                flyweights_get(&world->flyweights, prop[-1].type).mesh;
        retinted += memcmp(&prop->tint, &prop[-1].tint, sizeof(Colour)) != 0;
        g_assert_false(glms_vec4_eqv(prop->world_from_model[0], prop[-1].world_from_model[0]));
        Cell under = cell_step(cell_at_point(object_position(prop)), facing_axes[DOWN].normal, 1);
        g_assert_true(types_get(&world->flyweights.types, world_get(world, under))->solid);
    }
    g_assert_cmpuint(runs, ==, 4);
    g_assert_cmpuint(retinted, >, world->props.count * 9 / 10);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/terrain/the-seed-decides", test_the_seed_decides);
    g_test_add_func("/terrain/every-island-has-everything", test_every_island_has_everything);
    g_test_add_func("/terrain/any-size-and-height", test_any_size_and_height);
    g_test_add_func("/cubes/spin-apart", test_cubes_spin_apart);
    g_test_add_func("/tiles/a-forest-on-tiles", test_tiles);
    g_test_add_func("/generators/cubes-levels", test_cubes_have_the_same_levels_on_every_system);
    return g_test_run();
}
